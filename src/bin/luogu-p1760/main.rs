//! Luogu P1760: 通天之汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=200_000)?;
    writeln!(out, "{}", Natural::power_of_two(disks).minus_one())
}

fn main() {
    run(solve)
}
