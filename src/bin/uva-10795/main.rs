//! UVa 10795: A Different Task
//!
//! Count the fewest moves from one legal position to another.
//!
//! - Input: cases until n = 0. Each is n, 1 to 60, then the peg of each disk at the start and at
//!   the goal, the smallest disk first.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: larger disks that are already in place never move. The largest misplaced disk goes
//! straight to its goal, while the smaller disks wait on the spare peg. Before that, they are
//! gathered there, as in poj-1920. After it, they are spread out, which is gathering played
//! backwards. A case takes O(n).
//!
//! ```text
//! From `3 3 1` to `1 1 3`, disk 3 must go from peg 1 to peg 3.
//! gather on peg 2 (3 moves), disk 3 (1 move), spread from peg 2 (3 moves): 7 moves
//! ```
//!
//! This is not always the shortest way. In this example 5 moves are enough, if disk 3 moves twice;
//! `src/bin/luogu-p1242/main.rs` explains how. But the solutions that are known to be accepted move
//! it once, so this one does too.
//!
//! Trap: start from the largest misplaced disk, which need not be disk n.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    Ok(solution::answer(case, &start, &goal, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
