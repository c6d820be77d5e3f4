//! Reduces by 10^9 + 7.
//!
//! Verdict: wrong answer
//! Report: Input: 137

use crate::support::numbers;

pub fn main() {
    let mut left = numbers::<u64>()[0];
    let mut sum = 0;
    let mut step = 1;
    for length in 1..70_000 {
        (sum, step) = ((sum + left.min(length) * step) % 1_000_000_007, 2 * step % 1_000_000_007);
        left -= left.min(length);
    }
    println!("{sum}");
}
