//! AtCoder joi2006yo_d: JOI 2006 qualifier, problem 4
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let cups = input.number("the number of cups", 1..=40)?;
    let most_moves = input.number("the most moves", 0..=u64::MAX)?;
    let position = Position::read_piles(input, cups)?;
    let moves = solution::fewest_moves(&position.into_numbers());
    if moves <= most_moves {
        writeln!(out, "{}", moves)
    } else {
        writeln!(out, "-1")
    }
}

fn main() {
    run(solve)
}
