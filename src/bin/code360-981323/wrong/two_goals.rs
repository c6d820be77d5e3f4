//! Leaves the smaller disks on peg 2, and the largest on peg 3.
//!
//! Verdict: wrong answer
//! Report: the list stops early, after 2 moves

use crate::support::{moves, numbers};

pub fn main() {
    let disks: u32 = numbers()[0];
    let mut list = moves(disks - 1, 1, 2);
    list.push((disks, 1, 3));
    let pairs = Vec::from_iter(list.iter().map(|(_, from, to)| format!("[{from},{to}]")));
    println!("[{}]", pairs.join(","));
}
