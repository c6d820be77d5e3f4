//! Timus 2029: Towers of Hanoi Strike Back
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let pegs = input.parse("one letter (A, B or C) for each disk", |word| {
        let is_position = word.len() == disks && word.chars().all(|letter| "ABC".contains(letter));
        is_position.then(|| word.to_string())
    })?;
    writeln!(out, "{}", solution::fewest_moves(&pegs))
}

fn main() {
    run(solve)
}
