//! ZeroJudge e790: 倉庫整理
//!
//! Name move k of the shortest transfer of n disks from peg 1 to peg 3. Disk 1 is the smallest. The
//! statement speaks of boxes and warehouses.
//!
//! - Input: `n k`, with n from 1 to 60 and k from 1 to 2^n - 1.
//! - Output: one line such as `move 1 from 3 to 2`.
//!
//! Idea: write k in binary. Its lowest 1 bit tells which disk moves, and the bits above it count
//! that disk's earlier moves. Each disk goes round the pegs in one direction.
//! `src/bin/boj-23250/main.rs` explains this.
//!
//! Trap: k needs a 64-bit integer. A double rounds it.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, step, out)?)
}

fn main() {
    run(solve)
}
