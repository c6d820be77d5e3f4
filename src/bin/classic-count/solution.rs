// Classic: Count
//
// The smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1 = 2^n - 1. The power
// is kept in groups of nine decimal digits, the lowest group first.
use std::io;

const BASE: u64 = 1_000_000_000;

fn multiply(number: &mut Vec<u64>, factor: u64) {
    let mut carry = 0;
    for group in number.iter_mut() {
        carry += *group * factor;
        *group = carry % BASE;
        carry /= BASE;
    }
    if carry > 0 {
        number.push(carry);
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let disks: u32 = line.trim().parse().unwrap();
    let mut moves = vec![1 << (disks % 29)];
    // 2^29 is below the base, so one multiplication can double 29 times.
    for _ in 0..disks / 29 {
        multiply(&mut moves, 1 << 29);
    }
    moves[0] -= 1; // a power of two never ends in 0, so nothing is borrowed

    // Every group but the highest needs its leading zeros.
    let mut digits = moves.pop().unwrap().to_string();
    for group in moves.iter().rev() {
        digits += &format!("{:09}", group);
    }
    println!("需要移动 {} 次", digits);
}
