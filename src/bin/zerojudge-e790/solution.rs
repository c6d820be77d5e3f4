// ZeroJudge e790: 倉庫整理
// https://zerojudge.tw/ShowProblem?problemid=e790
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go 1 -> 3 -> 2 -> 1. The
// others go 1 -> 2 -> 3 -> 1.
use std::io::{self, Read};

/// The disk of move `step`, its source and its target.
pub fn nth_move(disks: u32, step: u128) -> (u32, char, char) {
    let disk = step.trailing_zeros() + 1;
    let earlier_moves = step >> disk;
    let circle = if disk % 2 == disks % 2 { ['1', '3', '2'] } else { ['1', '2', '3'] };
    let from = circle[(earlier_moves % 3) as usize];
    let to = circle[((earlier_moves + 1) % 3) as usize];
    (disk, from, to)
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let disks = words[0].parse().unwrap();
    let step = words[1].parse().unwrap();
    let (disk, from, to) = nth_move(disks, step);
    println!("move {} from {} to {}", disk, from, to);
}
