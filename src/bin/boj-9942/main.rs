//! Baekjoon 9942: 하노이의 네 탑
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 1000, until the end of the file.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: this is the Frame-Stewart method. Park some small disks using all four pegs, carry the
//! others on three pegs, and bring the small ones back. With the best split, the count goes 1, 3,
//! 5, 9, 13, 17, 25, and the differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
//! times. `src/bin/hdu-1207/main.rs` explains why. A case takes O(sqrt n).
//!
//! Trap: the answers fit 64 bits, but the terms 2^(n-k) of dynamic programming over every split do
//! not.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    // The count for 7388 disks is the last that fits a `u128`.
    let disks = input.number("the number of disks", 0..=7388)?;
    Ok(solution::answer(case, disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
