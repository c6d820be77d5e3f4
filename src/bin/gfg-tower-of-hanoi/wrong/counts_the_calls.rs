//! Gives 1 for no disks, so it counts the calls and not the moves.
//!
//! Verdict: wrong answer
//! Report: expected | 1
//! Report: found | 3

use crate::support::numbers;

fn moves(n: u32) -> u32 {
    if n == 0 {
        return 1;
    }
    2 * moves(n - 1) + 1
}

pub fn main() {
    println!("{}", moves(numbers()[0]));
}
