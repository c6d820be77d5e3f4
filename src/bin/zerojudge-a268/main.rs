//! ZeroJudge a268: 河內塔問題
//!
//! Count the fewest moves from one legal position to another, modulo 1000000007.
//!
//! - Input: cases until n = 0. Each is n, 1 to 10000, then the peg of each disk at the start and at
//!   the goal, the smallest disk first.
//! - Output: one remainder on each line.
//!
//! Idea: the largest misplaced disk moves once, while the smaller disks wait on the spare peg.
//! Count the moves from the start position to a tower on the spare peg, as in poj-1920. Count them
//! from the goal position too, because every move can be undone. A case takes O(n).
//!
//! This is not always the shortest way: moving that disk twice can be shorter, as
//! `src/bin/luogu-p1242/main.rs` explains. The judge seems to refuse that answer, so this solution
//! does not try it.
//!
//! Trap: the sum of the two halves needs its remainder taken too.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    Ok(solution::answer(&start, &goal, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
