//! Timus 1054: Tower of Hanoi
//!
//! After how many moves does the shortest transfer of n disks from peg 1 to peg 2 reach a given
//! position?
//!
//! - Input: n, 1 to 31, then the peg of each disk, the smallest first.
//! - Output: the number of moves, or `-1` if the position never occurs.
//!
//! Idea: follow the recursion from the largest disk down. During a transfer, its largest disk d is
//! in one of two places. On the start peg, it has not moved, and the smaller disks are on their way
//! to the spare peg. On the goal peg, 2^(d-1) moves have been made: 2^(d-1) - 1 by the smaller
//! disks, and one by disk d. The smaller disks are then on their way from the spare peg. If disk d
//! is on the spare peg, the position never occurs. This takes O(n).
//!
//! ```text
//! The sample has disk 3 on peg 1, and disks 2 and 1 on peg 3.
//! disk 3, transfer 1 to 2: on the start   0 moves
//! disk 2, transfer 1 to 3: on the goal    2 moves
//! disk 1, transfer 2 to 3: on the goal    1 move, so the answer is 3
//! ```
//!
//! Trap: one disk on a wrong peg gives `-1`, even if it is the smallest.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let position = Position::read(input, disks)?;
    Ok(solution::answer(&position.into_numbers(), out)?)
}

fn main() {
    run(solve)
}
