//! AcWing 96: 奇怪的汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(_: &mut Input, out: &mut Output) -> Result<()> {
    for moves in &solution::fewest_moves(12)[1..] {
        writeln!(out, "{}", moves)?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
