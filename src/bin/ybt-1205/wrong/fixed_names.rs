//! Does not read the names.
//!
//! Verdict: wrong answer
//! Report: expected a peg

use crate::support::{moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 0, 1) {
        println!("{}->{disk}->{}", ["a", "b", "c"][from], ["a", "b", "c"][to]);
    }
}
