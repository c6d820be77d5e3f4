//! Lanqiao 1512: 汉诺塔
//!
//! Name move k of the shortest transfer of n disks from A to C, and count all its moves. Disk 1 is
//! the smallest.
//!
//! - Input: `n k`, with n from 1 to 19 and k from 1 to 2^n - 1.
//! - Output: the move, such as `#2: A->B` for disk 2, then a line with the number of all moves.
//!
//! Idea: write k in binary. Its lowest 1 bit tells which disk moves, and the bits above it count
//! that disk's earlier moves. Each disk goes round the pegs in one direction.
//! `src/bin/boj-23250/main.rs` explains this.
//!
//! Trap: the number after `#` is the disk, not k. In the sample, both are 2.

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
