//! Uses the four-peg count of the largest misplaced disk.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{four_pegs, numbers};

pub fn main() {
    println!(
        "{}",
        four_pegs(numbers::<u32>()[1..].iter().rposition(|&rod| rod != 1).map_or(0, |at| at + 1))
    );
}
