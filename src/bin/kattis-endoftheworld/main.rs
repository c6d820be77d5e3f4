//! Kattis endoftheworld: The End of the World
//!
//! The monks make the shortest transfer from peg A to peg B. Given a position on their way, count
//! the moves that are left.
//!
//! - Input: one line for each case, with 1 to 63 letters: the peg of each disk, the smallest first.
//!   A line `X` ends the input.
//! - Output: one number on each line.
//!
//! Idea: gather the disks on B, from the largest down. If disk d is not on its goal, the smaller
//! disks must first gather on the spare peg, so that peg is their goal. Then disk d makes one move,
//! and the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
//! 1 + (2^(d-1) - 1) = 2^(d-1) moves. `src/bin/poj-1920/main.rs` has an example.
//!
//! Trap: the goal is B, not C.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let pegs = input.parse("up to 127 letters A, B and C, or X to stop", |word| {
        let is_position = word.len() <= 127 && word.chars().all(|letter| "ABC".contains(letter));
        (is_position || word == "X").then(|| word.to_string())
    })?;
    if pegs == "X" {
        input.close();
        return Ok(());
    }
    Ok(solution::answer(&pegs, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
