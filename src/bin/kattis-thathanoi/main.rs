//! Kattis thathanoi: That's One Hanoi-ed Teacher
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let piles = Piles::read(input, 127)?;
    let position = piles.position(input, piles.disks())?;
    let is_in_order = piles.check_order().is_ok();
    Ok(solution::answer(&position.into_numbers(), is_in_order, out)?)
}

fn main() {
    run(solve)
}
