//! Rounds the number of blocks down.
//!
//! Verdict: wrong answer
//! Report: Input: 3 2

use crate::support::numbers;

pub fn main() {
    let input = numbers::<u32>();
    println!("{}", (1 << (input[0] / input[1])) - 1);
}
