//! Lanqiao ALGO-46: Hanoi问题
//!
//! One move may carry up to m disks from the top of a pile, as a block that keeps its order. Count
//! the fewest moves that carry n disks to another peg.
//!
//! - Input: `n m`, with 0 ≤ m ≤ n ≤ 8.
//! - Output: the count.
//!
//! Idea: glue the disks together in blocks of m, where the last block may be smaller. Each block
//! acts as one disk of the usual puzzle. With b blocks, that takes 2^b - 1 moves.
//!
//! Trap: the number of blocks is n / m, rounded up.
//!
//! Not confirmed: the address, and that the judge never sends m = 0 with n > 0. That has no answer,
//! so we refuse it.

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks: usize = input.number("the number of disks", 0..=127)?;
    let block = input.number("the disks in one move", disks.min(1)..=127)?;
    let blocks = (0..disks).step_by(block.max(1)).count();
    writeln!(out, "{}", (1u128 << blocks) - 1)
}

fn main() {
    run(solve)
}
