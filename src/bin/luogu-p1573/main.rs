//! Luogu P1573: 栈的操作
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let items = input.number("the number of items", 0..=u32::MAX)?;
    writeln!(out, "{}", solution::fewest_moves(items.into()))
}

fn main() {
    run(solve)
}
