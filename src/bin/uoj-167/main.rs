//! UOJ 167: 元旦老人与汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1000)?;
    // The work grows faster than the square of this number.
    let most_moves = input.number("the most moves", 0..=300)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    writeln!(out, "{}", solution::count_ways(&start, &goal, most_moves))
}

fn main() {
    run(solve)
}
