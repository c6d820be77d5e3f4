//! POJ 3601: Tower of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let sizes = input.number("the number of sizes", 1..=u32::MAX)?;
    let modulus = input.number("the modulus", 1..=MAX_VALUE)?;
    let mut groups = Vec::new();
    for _ in 0..sizes {
        groups.push(input.number("the number of disks of a size", 1..=MAX_VALUE)?);
    }
    writeln!(out, "{}", solution::fewest_moves(&groups, modulus))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
