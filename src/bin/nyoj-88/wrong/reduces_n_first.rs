//! Reduces n modulo 12500.
//!
//! Verdict: wrong answer
//! Report: 12500

use crate::support::numbers;

pub fn main() {
    for n in &numbers::<u32>()[1..] {
        println!("{}", (0..n % 12_500).fold(0, |count, _| (2 * count + 1) % 1_000_000));
    }
}
