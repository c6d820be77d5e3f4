//! Has a base case for one disk, but none for zero.
//!
//! Verdict: runtime error
//! Report: overflowed its stack

use crate::support::numbers;

fn count(n: i64) -> u128 {
    if n == 1 {
        return 1;
    }
    std::hint::black_box(count(n - 1)) + (1 << (((8.0 * n as f64 - 7.0).sqrt() as u32 - 1) / 2))
}

pub fn main() {
    numbers().iter().for_each(|&n| println!("{}", count(n)));
}
