//! mccme 3052: Циклические башни
//!
//! A disk may go only from peg 1 to 2, from 2 to 3, or from 3 to 1. Carry n disks from peg 1 to peg
//! 3. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!   Any legal list of at most 200000 moves is accepted.
//!
//! Idea: there are two jobs, as in luogu-b4579. To go one peg forward, the smaller disks wait on
//! the spare peg while the largest hops. To go two pegs forward, the largest hops twice. The
//! smaller disks wait on the goal for the first hop, and on the start for the second. This gives
//! the shortest list, with 24,959 moves for n = 10.
//!
//! Trap: from peg 1 to peg 3 is two steps round the cycle, so even one disk takes two moves.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 13 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 0..=12)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
