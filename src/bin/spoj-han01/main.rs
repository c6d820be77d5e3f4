//! SPOJ HAN01: Ha-noi!
//!
//! Show the piles after k moves of the shortest transfer of n disks from peg 1 to peg 2.
//!
//! - Input: the number of cases, then `n k` for each case, with n from 3 to 60 and k from 1 to
//!   2^n - 1.
//! - Output: three lines for each case, one for each peg, from the bottom up: `1: 1`, `2: 3|2`,
//!   `3:`.
//!
//! Idea: go from the largest disk down, and keep track of the transfer that the disk is part of. A
//! transfer of the disks 1 to d has 2^d - 1 moves, and disk d makes the middle one, move 2^(d-1).
//! So write k in binary with n digits. The first digit says whether disk n has moved, and the last
//! one says the same of disk 1.
//!
//! If a disk has not moved, it is on its transfer's start peg, and the smaller disks are on their
//! way to the spare peg. If it has, it is on the goal peg, and they are on their way from the spare
//! peg. A case takes O(n).
//!
//! ```text
//! n = 3, k = 6 = 110 in binary
//! disk 3, transfer 1 to 2: digit 1, so it is on peg 2
//! disk 2, transfer 3 to 2: digit 1, so it is on peg 2
//! disk 1, transfer 1 to 2: digit 0, so it is on peg 1
//! ```
//!
//! Trap: the goal is peg 2, not peg 3.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
