//! Holds the count in 128 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 129

use crate::support::numbers;

pub fn main() {
    println!(
        "{}",
        (0..numbers::<u32>()[0]).fold(0u128, |count, at| 2 * count + u128::from(at % 3 != 1))
    );
}
