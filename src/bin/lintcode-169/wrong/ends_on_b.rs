//! Passes the pegs in the order A, B, C, so the tower ends on B.
//!
//! Verdict: wrong answer
//! Report: a perfect solution to B, but the goal is C

use crate::support::{letter, moves, numbers};

pub fn main() {
    let text = |(_, from, to)| format!("\"from {} to {}\"", letter(from), letter(to));
    let list: Vec<_> = moves(numbers()[0], 1, 2).into_iter().map(text).collect();
    println!("[{}]", list.join(","));
}
