//! beecrowd 2251: Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    writeln!(out, "Teste {}\n{}\n", case, solution::fewest_moves(disks))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
