//! freeCodeCamp: Implement the Tower of Hanoi Algorithm
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole string is kept in memory.
    let disks = input.number("the number of disks", 0..=18)?;
    // `{:?}` adds the quotes, and writes each line break as \n.
    writeln!(out, "{:?}", solution::hanoi_solver(disks))
}

fn main() {
    run(solve)
}
