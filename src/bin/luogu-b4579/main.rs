//! Luogu B4579: 新汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count grows less than threefold with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    writeln!(out, "{}", solution::fewest_moves(disks))
}

fn main() {
    run(solve)
}
