//! Uses the directions of an odd n for every n.
//!
//! Verdict: wrong answer
//! Report: Input: 2 1

use crate::support::numbers;

pub fn main() {
    let k = numbers::<u64>()[1];
    println!("{} {}", (k & (k - 1)) % 3 + 1, ((k | (k - 1)) + 1) % 3 + 1);
}
