//! Carries the tower to peg 2, and then on to peg 3.
//!
//! Verdict: wrong answer
//! Report: the list goes on after the end

use crate::support::{moves, numbers};

pub fn main() {
    let disks = numbers()[0];
    let list = [moves(disks, 1, 2), moves(disks, 2, 3)].concat();
    let pairs = Vec::from_iter(list.iter().map(|(_, from, to)| format!("[{from},{to}]")));
    println!("[{}]", pairs.join(","));
}
