//! HDU 2064: 汉诺塔III
//!
//! Disks may move only between neighbouring pegs. Count the fewest moves from the left peg to the
//! right one.
//!
//! - Input: values of n, 1 to 35, until the end of the file.
//! - Output: one number on each line.
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. So they cross the whole way three times: to the right,
//! back, and to the right again.
//!
//! ```text
//! f(n) = f(n-1) + 1 + f(n-1) + 1 + f(n-1)     2, 8, 26, 80
//! ```
//!
//! Each count is one below a power of three, so f(n) = 3^n - 1. These moves pass through every
//! possible position.
//!
//! Trap: a double cannot hold 3^34 exactly.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // 3^80 is the largest power of 3 in a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
