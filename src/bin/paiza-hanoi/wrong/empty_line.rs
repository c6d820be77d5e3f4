//! Prints an empty line for an empty peg.
//!
//! Verdict: wrong answer
//! Report: expected | -

use crate::support::{numbers, piles_after};

pub fn main() {
    let input = numbers();
    piles_after(input[0], input[1], 3).iter().for_each(|pile| println!("{}", pile.join(" ")));
}
