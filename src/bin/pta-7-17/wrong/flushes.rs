//! Flushes every line, as `println!` does.
//!
//! Verdict: time limit

use crate::support::{moves, numbers};

pub fn main() {
    for (_, from, to) in moves(numbers()[0], 0, 2) {
        println!("{} -> {}", ["a", "b", "c"][from], ["a", "b", "c"][to]);
    }
}
