//! Prints the count first.
//!
//! Verdict: wrong answer
//! Report: line 1: this is not a move

use crate::support::{moves, numbers};

pub fn main() {
    let list = moves(numbers()[0], 1, 3);
    println!("{}", list.len());
    list.iter().for_each(|(disk, from, to)| println!("{disk} {from} {to}"));
}
