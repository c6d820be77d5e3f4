//! Baekjoon 9941: One Move from Towers of Hanoi
//!
//! Name move k of the shortest transfer of n disks from A to C. Disk 1 is the smallest.
//!
//! - Input: lines `k n`, with n from 1 to 60 and k from 1 to 2^n - 1, until `0 0`.
//! - Output: `Case i:`, the disk, its source peg and its target peg, such as `Case 1: 1 A C`.
//!
//! Idea: write k in binary. Its lowest 1 bit tells which disk moves, and the bits above it count
//! that disk's earlier moves. Each disk goes round the pegs in one direction.
//! `src/bin/boj-23250/main.rs` explains this.
//!
//! Trap: k comes before n.
//!
//! Trap: k needs 64 bits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let step = input.number("the number of the move", 1..=2u128.pow(127) - 1)?;
    // Each binary digit of k needs a disk.
    let fewest_disks = 128 - step.leading_zeros();
    let disks = input.number("the number of disks", fewest_disks..=127)?;
    Ok(solution::answer(case, disks, step, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
