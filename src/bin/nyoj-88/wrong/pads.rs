//! Prints six digits.
//!
//! Verdict: wrong answer
//! Report: 000001

use crate::support::numbers;

pub fn main() {
    for n in &numbers::<u32>()[1..] {
        println!("{:06}", (0..*n).fold(0, |count, _| (2 * count + 1) % 1_000_000));
    }
}
