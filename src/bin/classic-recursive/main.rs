//! Classic: The recursion
//!
//! Carry n disks from peg A to peg B in the fewest moves. One disk moves at a time, and never onto
//! a smaller one. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `1 A->C`: the disk, its source peg and its target peg.
//!
//! Idea: the largest disk can move only while all the others wait on the spare peg. Carrying those
//! n - 1 disks is the same puzzle, one disk smaller, so the function calls itself. With no disks
//! there is nothing to do: that is the base case. `hanoi show 3 --calls --to B` prints every call.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: without a base case, the calls never end and the stack overflows.
//!
//! Trap: the pegs change roles in each call. The spare peg of a call is the target of its first
//! inner call, and the source of its second.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(solution::carry(disks, 'A', 'B', 'C', out)?)
}

fn main() {
    run(solve)
}
