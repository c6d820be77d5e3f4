//! KOISTUDY 606: The Tower of Hanoi II
//!
//! A disk may go only to a neighbouring peg. Carry n disks from A to C in the fewest moves, and
//! then count the moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 12.
//! - Output: one line for each move, such as `1 : A->B`, and then a line with their number.
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. This is the recursion of eolymp-2170, which makes 3^n - 1
//! moves.
//!
//! Trap: the count comes last.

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
