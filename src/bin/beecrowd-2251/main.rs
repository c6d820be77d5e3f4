//! beecrowd 2251: Towers of Hanoi
//!
//! For each n, count the fewest moves on three pegs.
//!
//! - Input: one n on each line, 1 to 30, until 0.
//! - Output: `Teste i` for case i, the count, and an empty line.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg. So the tower above
//! it travels twice, and f(n) = 2 f(n-1) + 1. That gives 1, 3, 7, 15, 31. Each count is one below a
//! power of two, so f(n) = 2^n - 1.
//!
//! Trap: the last case has its empty line too.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    Ok(solution::answer(case, disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
