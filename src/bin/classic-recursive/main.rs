//! Classic: The recursion
//!
//! Carry n disks from peg A to peg B in the fewest moves. One disk moves at a time, and never onto
//! a smaller one. Disk 1 is the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: one line for each move, such as `1 A->C`: the disk, its source peg and its target peg.
//!
//! Idea: the largest disk can move only while all the others wait on the spare peg. Carrying those
//! n - 1 disks is the same puzzle, one disk smaller, so the function calls itself. With no disks
//! there is nothing to do: that is the base case. `hanoi show 3 --calls --to B` prints every call.
//!
//! Trap: without a base case, the calls never end and the stack overflows.
//!
//! Trap: the pegs change roles in each call. The spare peg of one call is the target of the next.

use hanoi::solution::{run, Input, Output, Result};

/// Carries the top `n` disks from peg `from` to peg `to`.
fn carry(n: u32, from: char, to: char, spare: char, out: &mut Output) -> Result<()> {
    if n == 0 {
        return Ok(());
    }
    carry(n - 1, from, spare, to, out)?; // the smaller disks get out of the way
    writeln!(out, "{} {}->{}", n, from, to)?; // the largest disk moves
    carry(n - 1, spare, to, from, out) // the smaller disks come back onto it
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    carry(disks, 'A', 'B', 'C', out)
}

fn main() {
    run(solve)
}
