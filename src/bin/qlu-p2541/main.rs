//! QLU P2541: 汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::print_piles(disks, moves, out)?)
}

fn main() {
    run(solve)
}
