//! mccme 3054: Сортирующие башни
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 19 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 0..=18)?;
    Ok(solution::print_moves(disks, out)?)
}

fn main() {
    run(solve)
}
