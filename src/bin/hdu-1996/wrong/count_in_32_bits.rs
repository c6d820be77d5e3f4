//! Holds the count in 32 bits.
//!
//! Verdict: wrong answer
//! Report: 32-bit integer

use crate::support::numbers;

pub fn main() {
    numbers()[1..].iter().for_each(|&n| println!("{}", 3i32.pow(n)));
}
