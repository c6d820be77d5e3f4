//! Kattis thathanoi: That's One Hanoi-ed Teacher
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let piles = Piles::read(input, 127)?;
    piles.position(input, piles.disks())?; // no disk may be missing
    match solution::moves_left(piles.as_read()) {
        Some(moves) => writeln!(out, "{}", moves),
        None => writeln!(out, "No"),
    }
}

fn main() {
    run(solve)
}
