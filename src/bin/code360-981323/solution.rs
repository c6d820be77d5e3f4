// Code360 981323: Tower of Hanoi
// https://www.naukri.com/code360/problems/tower-of-hanoi_981323
//
// Carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it.
//
// The site calls a function, and we know of no template in Rust. So this whole program is for
// practice: it reads n, and prints what the function returns.
use std::io;

fn carry(n: u32, from: u32, to: u32, spare: u32, moves: &mut Vec<[u32; 2]>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push([from, to]);
    carry(n - 1, spare, to, from, moves);
}

pub fn tower_of_hanoi(n: u32) -> Vec<[u32; 2]> {
    let mut moves = Vec::new();
    carry(n, 1, 3, 2, &mut moves);
    moves
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let moves = tower_of_hanoi(line.trim().parse().unwrap());
    println!("{}", format!("{:?}", moves).replace(", ", ","));
}
