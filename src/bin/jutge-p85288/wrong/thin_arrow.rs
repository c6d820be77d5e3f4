//! Prints `->`.
//!
//! Verdict: wrong answer

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (_, from, to) in moves(numbers()[0], 1, 3) {
        println!("{} -> {}", letter(from), letter(to));
    }
}
