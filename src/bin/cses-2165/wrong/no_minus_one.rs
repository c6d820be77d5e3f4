//! Announces 2^n moves.
//!
//! Verdict: wrong answer
//! Report: announces 2 moves but lists 1

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    println!("{}", 1 << n);
    moves(n, 1, 3).iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
