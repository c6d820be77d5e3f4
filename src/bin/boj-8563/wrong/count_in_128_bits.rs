//! Holds the count in 128 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 129

use crate::support::numbers;

pub fn main() {
    let mut count: u128 = 0;
    for at in 0..numbers::<u32>()[0] {
        count = 2 * count + u128::from(at % 3 != 1);
    }
    println!("{count}");
}
