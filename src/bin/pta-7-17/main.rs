//! PTA 7-17: 汉诺塔的非递归实现
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=63)?;
    Ok(solution::print_moves(disks, out)?)
}

fn main() {
    run(solve)
}
