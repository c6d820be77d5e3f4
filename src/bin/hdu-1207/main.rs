//! HDU 1207: 汉诺塔II
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 64, until the end of the file.
//! - Output: one number on each line.
//!
//! Idea: this is the Frame-Stewart method of acwing-96. Park some small disks using all four pegs,
//! carry the others on three pegs, and bring the small ones back. With the best split, the counts
//! differ by a simple rule: the difference 2^k occurs k + 1 times. So add all equal differences at
//! once, in O(sqrt n).
//!
//! ```text
//! n            1   2   3   4   5   6   7
//! count        1   3   5   9  13  17  25
//! difference   1   2   2   4   4   4   8
//! ```
//!
//! Why? One more disk joins either the carried disks or the parked ones. Carried on three pegs,
//! further disks cost 1, 2, 4, 8, ... moves. The parked disks travel twice, so there they cost
//! twice the differences: 2, 4, 4, 8, 8, 8, ... Always take the cheapest cost that is left in the
//! two lists. That gives 1, 2, 2, 4, 4, 4, and so on.
//!
//! Trap: the answers are small, but dynamic programming over every split meets 2^64 - 1 on the way,
//! and overflows.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // The count for 7388 disks is the last that fits a `u128`.
    let disks = input.number("the number of disks", 0..=7388)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
