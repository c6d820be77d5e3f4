//! Counts the way from A to B.
//!
//! Verdict: wrong answer
//! Report: Input: 1

use crate::support::numbers;

pub fn main() {
    let (mut one, mut two) = (0u64, 0u64);
    for _ in 0..numbers::<u32>()[0] {
        (one, two) = (2 * two + 1, 2 * two + one + 2);
    }
    println!("{one}");
}
