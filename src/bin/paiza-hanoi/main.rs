//! paiza real_event/hanoi: ハノイの塔
//!
//! Show the three piles after k moves of the shortest transfer of n disks from A to C. Disk 1 is
//! the smallest.
//!
//! - Input: `n k`, with n from 1 to 16 and k from 1 to 2^n - 1.
//! - Output: three lines, for A, B and C. Each has that peg's disks from the bottom up, or `-` if
//!   the peg is empty.
//!
//! Idea: go from the largest disk down. Write k in binary with n digits. The first digit belongs to
//! disk n, and says whether that disk has moved. That tells which transfer the smaller disks are
//! in, as `src/bin/spoj-han01/main.rs` explains. This takes O(n).
//!
//! Trap: an empty peg is a hyphen, not an empty line.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, moves, out)?)
}

fn main() {
    run(solve)
}
