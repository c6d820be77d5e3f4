//! Kattis endoftheworld: The End of the World
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
    writeln!(out, "{}", solution::moves_left(&pegs))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
