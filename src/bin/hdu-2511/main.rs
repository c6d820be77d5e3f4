//! HDU 2511: 汉诺塔 X
//!
//! Name the disk and the pegs of move k in the shortest transfer of n disks from peg 1 to peg 3.
//! Disk 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each case, with n from 1 to 63 and k from 1 to
//!   2^n - 1.
//! - Output: one line for each case: the disk, its source peg and its target peg, such as `2 1 2`.
//!
//! Idea: write k in binary. Its lowest 1 bit tells which disk moves, and the bits above it count
//! that disk's earlier moves. Each disk goes round the pegs in one direction.
//! `src/bin/boj-23250/main.rs` explains this.
//!
//! Trap: k needs 64 bits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, step, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
