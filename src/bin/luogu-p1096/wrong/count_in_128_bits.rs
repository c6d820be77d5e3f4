//! Holds the count in 128 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 128

use crate::support::numbers;

pub fn main() {
    println!("{}", (0..numbers::<u32>()[0]).fold(0u128, |count, _| 2 * count + 2));
}
