//! Luogu P1242: 新汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    // Old copies of the statement list a pile from the top, so its order is not checked.
    let start = Position::read_piles(input, disks)?.into_numbers();
    let goal = Position::read_piles(input, disks)?.into_numbers();
    Ok(solution::print_moves(&start, &goal, out)?)
}

fn main() {
    run(solve)
}
