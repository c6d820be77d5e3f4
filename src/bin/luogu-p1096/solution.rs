// Luogu P1096: Hanoi 双塔问题
// https://www.luogu.com.cn/problem/P1096
//
// Equal disks travel together, so every move of the usual puzzle is made twice. The count is
// f(n) = 2 f(n-1) + 2 = 2 (2^n - 1), which has up to 61 digits.
use std::io;

/// The number is a list of decimal digits, the lowest first.
fn double_and_add(digits: &mut Vec<u8>, mut carry: u8) {
    for digit in digits.iter_mut() {
        carry += 2 * *digit;
        *digit = carry % 10;
        carry /= 10;
    }
    if carry > 0 {
        digits.push(carry);
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let sizes: u32 = line.trim().parse().unwrap();
    let mut moves = vec![0];
    for _ in 0..sizes {
        double_and_add(&mut moves, 2);
    }
    let text: String = moves.iter().rev().map(u8::to_string).collect();
    println!("{}", text);
}
