//! Timus 1054: Tower of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let position = Position::read(input, disks)?;
    match solution::moves_made(&position.into_numbers()) {
        Some(made) => writeln!(out, "{}", made),
        None => writeln!(out, "-1"),
    }
}

fn main() {
    run(solve)
}
