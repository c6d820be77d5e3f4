//! Counts the way from A to B.
//!
//! Verdict: wrong answer
//! Report: Input: 1

use crate::support::numbers;

pub fn main() {
    let step = |(one, two): (u64, u64), _| (2 * two + 1, 2 * two + one + 2);
    println!("{}", (0..numbers::<u32>()[0]).fold((0, 0), step).0);
}
