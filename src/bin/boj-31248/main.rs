//! Baekjoon 31248: 3+1 하노이 탑
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_disks(input: &mut Input) -> Result<u32> {
    input.number("the number of disks", 0..=63)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = read_disks(input)?;
    writeln!(out, "{}", solution::fewest_moves(disks))?;
    Ok(solution::finish(disks, 'A', 'C', 'B', out)?)
}

fn main() {
    run(solve)
}
