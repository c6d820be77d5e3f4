//! Lanqiao ALGO-46: Hanoi问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let smallest_block = if disks == 0 { 0 } else { 1 };
    let block = input.number("the disks in one move", smallest_block..=127)?;
    writeln!(out, "{}", solution::fewest_moves(disks, block))
}

fn main() {
    run(solve)
}
