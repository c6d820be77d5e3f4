//! Shifts a 32-bit one, and widens the result.
//!
//! Verdict: wrong answer
//! Report: 32-bit integer

use crate::support::numbers;

pub fn main() {
    numbers::<u32>()[1..]
        .chunks(2)
        .for_each(|case| println!("{}", i64::from(1i32 << (case[0] - case[1]))));
}
