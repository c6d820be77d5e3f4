//! HDU 1996: 汉诺塔VI
//!
//! Count the legal positions of n disks on three pegs.
//!
//! - Input: the number of cases, then one n for each case, 1 to 29.
//! - Output: one number on each line.
//!
//! Idea: each disk chooses one of three pegs, and the order on a peg is then fixed. That makes 3^n
//! positions.
//!
//! Trap: 3^20 is too large for a signed 32-bit integer.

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
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
