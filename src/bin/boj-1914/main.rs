//! Baekjoon 1914: 하노이 탑
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    Ok(solution::print_count_and_moves(disks, out)?)
}

fn main() {
    run(solve)
}
