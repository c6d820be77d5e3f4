//! Adds one disk at a time.
//!
//! Verdict: time limit

use crate::support::numbers;

pub fn main() {
    let mut sum = 0u64;
    let mut step = 1;
    let mut run = 1;
    let mut used = 0;
    for _ in 0..numbers::<u32>()[0] {
        (sum, used) = ((sum + step) % 1_000_007, used + 1);
        if used == run {
            (step, run, used) = (2 * step % 1_000_007, run + 1, 0);
        }
    }
    println!("{sum}");
}
