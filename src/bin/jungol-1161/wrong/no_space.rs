//! Prints no space before the colon.
//!
//! Verdict: wrong answer
//! Report: only white space differs

use crate::support::{moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("{disk}: {from} -> {to}");
    }
}
