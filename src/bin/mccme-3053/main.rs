//! mccme 3053: Несправедливые башни
//!
//! Unfair towers: carry n disks from peg 1 to peg 3. Disk 1 is the smallest, and it may never lie
//! on peg 2.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 3`.
//!   Any legal list of at most 200000 moves is accepted.
//!
//! Idea: disk 1 is always on peg 1 or on peg 3, so no other disk can go straight between those two.
//! They all go by way of peg 2, as in eolymp-2170. Only disk 1 jumps straight. For n = 2, that is
//! 1 + 1 + 1 + 1 + 1 = 5 moves, and in general 2 * 3^(n-1) - 1.
//!
//! Trap: the usual solution puts disk 1 on peg 2.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 12 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 1..=11)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
