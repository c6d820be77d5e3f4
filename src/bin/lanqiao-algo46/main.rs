//! Lanqiao ALGO-46: Hanoi问题
//!
//! One move may carry up to m disks from the top of a pile, as a block that keeps its order. Count
//! the fewest moves that carry n disks to another peg.
//!
//! - Input: `n m`, with 0 ≤ m ≤ n ≤ 8.
//! - Output: the count.
//!
//! Idea: glue the disks together in blocks of m, where the last block may be smaller. Each block
//! acts as one disk of the usual puzzle. With b blocks, that takes 2^b - 1 moves. For example,
//! n = 5 and m = 2 give three blocks, and so 7 moves.
//!
//! Trap: the number of blocks is n / m, rounded up.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let smallest_block = if disks == 0 { 0 } else { 1 };
    let block = input.number("the disks in one move", smallest_block..=127)?;
    Ok(solution::answer(disks, block, out)?)
}

fn main() {
    run(solve)
}
