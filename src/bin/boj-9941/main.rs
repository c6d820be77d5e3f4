//! Baekjoon 9941: One Move from Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let step = input.number("the number of the move", 1..=2u128.pow(127) - 1)?;
    // Each binary digit of k needs a disk.
    let fewest_disks = 128 - step.leading_zeros();
    let disks = input.number("the number of disks", fewest_disks..=127)?;
    let (disk, from, to) = solution::nth_move(disks, step);
    writeln!(out, "Case {}: {} {} {}", case, disk, from, to)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
