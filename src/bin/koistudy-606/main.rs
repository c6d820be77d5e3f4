//! KOISTUDY 606: The Tower of Hanoi II
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    solution::cross(disks, 'A', 'C', out)?;
    writeln!(out, "{}", 3u64.pow(disks) - 1)
}

fn main() {
    run(solve)
}
