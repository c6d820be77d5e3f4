//! Baekjoon 9942: 하노이의 네 탑
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    // The count for 7388 disks is the last that fits a `u128`.
    let disks = input.number("the number of disks", 0..=7388)?;
    writeln!(out, "Case {}: {}", case, solution::fewest_moves(disks))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
