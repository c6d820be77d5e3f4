// LintCode 169: Tower of Hanoi
// https://www.lintcode.com/problem/169/
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io;

fn carry(n: u32, from: char, to: char, spare: char, moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push(format!("from {} to {}", from, to));
    carry(n - 1, spare, to, from, moves);
}

pub fn tower_of_hanoi(n: u32) -> Vec<String> {
    let mut moves = Vec::new();
    carry(n, 'A', 'C', 'B', &mut moves);
    moves
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let moves = tower_of_hanoi(line.trim().parse().unwrap());
    println!("{}", format!("{:?}", moves).replace(", ", ","));
}
