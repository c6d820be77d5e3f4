//! Classic: Without recursion
//!
//! Carry n disks from peg A to peg C in the fewest moves. Use three real stacks, with no recursion
//! and no formula. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `1 A->C`.
//!
//! Idea: moving a disk twice in a row wastes a move, so disk 1 makes the moves 1, 3, 5, and so on.
//! It always goes round the pegs in one direction. In between there is no choice: of the two other
//! pegs, the smaller top disk goes onto the larger one, or onto the empty peg. Each of the 2^n - 1
//! moves takes O(1).
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: disk 1 goes A, B, C for even n, and A, C, B for odd n. In the wrong direction, the tower
//! ends on B.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
