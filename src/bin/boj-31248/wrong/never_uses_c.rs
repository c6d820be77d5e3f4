//! Solves the usual puzzle on the pegs A, B and D.
//!
//! Verdict: wrong answer
//! Report: no disk may leave peg D

use crate::support::{moves, numbers};

pub fn main() {
    let moves = moves(numbers()[0], 1, 3);
    println!("{}", moves.len());
    let name = |peg: usize| ["A", "B", "D"][peg - 1];
    moves.iter().for_each(|&(_, from, to)| println!("{} {}", name(from), name(to)));
}
