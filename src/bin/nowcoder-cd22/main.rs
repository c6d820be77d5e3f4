//! Nowcoder CD22: 用栈来求解汉诺塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    solution::cross(disks, "left", "right", out)?;
    writeln!(out, "It will move {} steps.", 3u64.pow(disks) - 1)
}

fn main() {
    run(solve)
}
