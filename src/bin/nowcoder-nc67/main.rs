//! Nowcoder NC67: 汉诺塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 0..=22)?;
    let moves = solution::get_solution(disks);
    writeln!(out, "{}", format!("{:?}", moves).replace(", ", ","))
}

fn main() {
    run(solve)
}
