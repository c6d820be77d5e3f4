//! LintCode 169: Tower of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 0..=22)?;
    let moves = solution::tower_of_hanoi(disks);
    writeln!(out, "{}", format!("{:?}", moves).replace(", ", ","))
}

fn main() {
    run(solve)
}
