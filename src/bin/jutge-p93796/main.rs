//! Jutge P93796: Towers of Hanoi
//!
//! Show every position of the shortest transfer of n disks from A to C, the first and the last
//! included. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: a position is three lines such as `A: 2 1`, from the bottom up. An empty peg has
//!   nothing after its colon. A line of twenty `-` stands between two positions.
//!
//! Idea: show the start. Then run the recursion of classic-recursive on three real stacks. In place
//! of printing a move, make it, and print the dashes and the new position.
//!
//! Trap: no dashes follow the last position.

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
