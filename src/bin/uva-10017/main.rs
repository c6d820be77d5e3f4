//! UVa 10017: The Never Ending Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_MOVES: usize = 1_000_000;

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks: usize = input.number("the number of disks", 1..=1000)?;
    let most = MAX_MOVES.min((1 << disks.min(30)) - 1);
    let moves = input.number("the number of moves", 0..=most)?;
    Ok(solution::print_positions(case, disks, moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
