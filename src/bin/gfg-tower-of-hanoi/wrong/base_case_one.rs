//! Stops only at one disk.
//!
//! Verdict: runtime error
//! Report: Input: 0

use crate::support::numbers;
use std::hint::black_box;

fn moves(n: i64) -> i64 {
    if n == 1 {
        return 1;
    }
    black_box(moves(n - 1)) + 1 + black_box(moves(n - 1))
}

pub fn main() {
    println!("{}", moves(numbers()[0]));
}
