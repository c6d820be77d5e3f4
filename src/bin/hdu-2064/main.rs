//! HDU 2064: 汉诺塔III
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // 3^80 is the largest power of 3 in a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    writeln!(out, "{}", solution::fewest_moves(disks))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
