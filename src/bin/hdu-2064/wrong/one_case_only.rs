//! Reads one case.
//!
//! Verdict: wrong answer
//! Report: Only the first of 2 cases is answered

use crate::support::numbers;

pub fn main() {
    println!("{}", 3u64.pow(numbers()[0]) - 1);
}
