//! ZeroJudge a268: 河內塔問題
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    writeln!(out, "{}", solution::count_moves(&start, &goal))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
