//! Reads only one number for each case.
//!
//! Verdict: wrong answer

use crate::support::numbers;

pub fn main() {
    let numbers = numbers::<usize>();
    for step in &numbers[1..=numbers[0]] {
        println!("{}", step.trailing_zeros() + 1);
    }
}
