//! Takes the number of cases for a case.
//!
//! Verdict: wrong answer
//! Report: the output must end there

use crate::support::numbers;

pub fn main() {
    numbers::<u32>().iter().for_each(|n| println!("{}", 3u64.pow(n - 1) + 1));
}
