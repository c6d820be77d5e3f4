//! HDU 2175: 汉诺塔IX
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    writeln!(out, "{}", solution::disk_of_move(step))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
