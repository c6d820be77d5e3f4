//! Codeforces gym 102297 G: Towers of Hanoi Grid
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000_000)?;
    let side = input.number("the side of the grid", 2..=1_000_000_000)?;
    match solution::fewest_moves(disks, side) {
        Some(moves) => writeln!(out, "Grid #{}: {}\n", case, moves),
        None => writeln!(out, "Grid #{}: impossible\n", case),
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
