//! Solves the usual puzzle.
//!
//! Verdict: wrong answer
//! Report: goes from peg 1 to peg 3, but a disk may go only
//! Report: The pegs before this move

use crate::support::{moves, numbers};

pub fn main() {
    moves(numbers()[0], 1, 3).iter().for_each(|(disk, from, to)| println!("{disk} {from} {to}"));
}
