//! Prints nothing for an empty peg.
//!
//! Verdict: wrong answer
//! Report: expected | 0

use crate::support::{numbers, piles_after};

pub fn main() {
    let numbers = numbers();
    for pile in piles_after(numbers[0], numbers[1], 3) {
        if !pile.is_empty() {
            print!("{} {}", pile.len(), pile.join(" "));
        }
        println!();
    }
}
