//! Prints the disk first.
//!
//! Verdict: wrong answer
//! Report: this is move 3, but it says 1

use crate::support::{moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("#{disk} : move the dish from #{from} to #{to}");
    }
}
