//! POJ 1920: Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let piles = Piles::read_heights_first(input, disks)?;
    let position = piles.position(input, disks)?;
    piles.check_order()?;
    let (peg, moves) = solution::gather(&position.into_numbers());
    writeln!(out, "{}\n{}", peg, moves)
}

fn main() {
    run(solve)
}
