// Baekjoon 8563: Dwubarwne wieże Hanoi
// https://www.acmicpc.net/problem/8563
//
// Put the disks on their goals one by one, from the largest down. If disk d must move, the tower
// above it first goes to the spare peg in 2^(d-1) - 1 moves. With its own move, that is 2^(d-1). A
// disk that is already on its goal costs nothing. The disks follow the pattern "moves, stays,
// moves" again and again. So the answer is the first n digits of 101101101..., read as a binary
// number.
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
    let disks = line.trim().parse().unwrap();
    let mut moves = vec![0];
    for &bit in [1, 0, 1].iter().cycle().take(disks) {
        double_and_add(&mut moves, bit);
    }
    let text: String = moves.iter().rev().map(u8::to_string).collect();
    println!("{}", text);
}
