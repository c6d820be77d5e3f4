//! Prints the count first.
//!
//! Verdict: wrong answer

use crate::support::{moves, numbers};

pub fn main() {
    let moves = moves(numbers()[0], 1, 2);
    println!("{}", moves.len());
    moves.iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
