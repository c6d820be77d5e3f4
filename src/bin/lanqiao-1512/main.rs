//! Lanqiao 1512: 汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    let (disk, from, to) = solution::nth_move(disks, step);
    writeln!(out, "#{}: {}->{}", disk, from, to)?;
    writeln!(out, "{}", 2u128.pow(disks) - 1)
}

fn main() {
    run(solve)
}
