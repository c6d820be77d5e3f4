//! Aizu 0503: Cup
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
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

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
