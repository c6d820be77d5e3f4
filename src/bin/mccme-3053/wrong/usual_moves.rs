//! Prints the usual solution.
//!
//! Verdict: wrong answer
//! Report: Input: 2
//! Report: disk 1 may never lie on peg 2

use crate::support::{moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("{disk} {from} {to}");
    }
}
