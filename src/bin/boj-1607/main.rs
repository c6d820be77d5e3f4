//! Baekjoon 1607: 원숭이 타워
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=u32::MAX)?;
    writeln!(out, "{}", solution::fewest_moves(disks.into()))
}

fn main() {
    run(solve)
}
