//! HDU 2077: 汉诺塔IV
//!
//! Disks may move only between neighbouring pegs. The largest disk may lie on top of smaller ones,
//! but nothing may be put on it there. Count the fewest moves from the left peg to the right one.
//!
//! - Input: the number of cases, then one n for each case, 1 to 20.
//! - Output: one number on each line.
//!
//! Idea: the n - 1 smaller disks go to the middle peg. The largest disk moves onto them, and then
//! to the right. Then they follow it. Their two trips together cost as much as one trip from left
//! to right. That takes 3^(n-1) - 1 moves as in hdu-2064. The sum is 3^(n-1) + 1. For n = 3, that
//! is 4 + 2 + 4 = 10 moves.
//!
//! Trap: the number of cases comes first, unlike in hdu-2064.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // 3^80 is the largest power of 3 in a `u128`.
    let disks = input.number("the number of disks", 1..=80)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
