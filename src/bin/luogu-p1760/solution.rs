// Luogu P1760: 通天之汉诺塔
// https://www.luogu.com.cn/problem/P1760
//
// The count is f(n) = 2 f(n-1) + 1 = 2^n - 1. It has up to 4,516 digits. So it is kept in groups of
// nine decimal digits, the lowest group first.
use std::io;

const BASE: u32 = 1_000_000_000;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let disks: u32 = line.trim().parse().unwrap();
    let mut moves = vec![0];
    for _ in 0..disks {
        // Double the number, and add 1.
        let mut carry = 1;
        for group in &mut moves {
            let doubled = 2 * *group + carry;
            *group = doubled % BASE;
            carry = doubled / BASE;
        }
        if carry > 0 {
            moves.push(carry);
        }
    }
    // Every group but the highest needs its leading zeros.
    print!("{}", moves.pop().unwrap());
    for group in moves.iter().rev() {
        print!("{:09}", group);
    }
    println!();
}
