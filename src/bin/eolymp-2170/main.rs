//! Eolymp 2170: Repair in Hanoi
//!
//! Carry n disks from peg 1 to peg 3 with no move straight between those two. Disk 1 is the
//! smallest.
//!
//! - Input: n, 1 to 7.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. So the recursion has three calls, and makes 3^n - 1 moves,
//! as in hdu-2064.
//!
//! ```text
//! n = 2:   disk 1 crosses to peg 3,   disk 2 hops to peg 2,   disk 1 crosses back,
//!          disk 2 hops to peg 3,      disk 1 crosses again:   2 + 1 + 2 + 1 + 2 = 8 moves
//! ```
//!
//! Trap: even a single disk takes two moves.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
