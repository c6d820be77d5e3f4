//! Takes the time of day from the total.
//!
//! Verdict: wrong answer
//! Report: Input: 25

use crate::support::numbers;

pub fn main() {
    let total = (1u128 << numbers::<u32>()[0]) - 1;
    println!("{total} moves");
    print!("{} years {} days ", total / 31_557_600, total % 31_557_600 / 86_400);
    println!("{:02}:{:02}:{:02}", total / 3600 % 24, total / 60 % 60, total % 60);
}
