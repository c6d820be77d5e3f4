//! Carries the tower to peg 3.
//!
//! Verdict: wrong answer
//! Report: the tower ends on the wrong peg

use crate::support::{moves, numbers};

pub fn main() {
    moves(numbers()[0], 1, 3).iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
