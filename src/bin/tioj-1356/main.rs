//! TIOJ 1356: Tower of Hanoi through the middle peg
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves. No move may go straight between those two
//! pegs.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move, numbered from 1, such as `#2 : move the dish from #2 to #3`.
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. This is the recursion of eolymp-2170, with one counter for
//! all calls.
//!
//! Trap: you cannot just split each forbidden move of the usual solution in two, because peg 2 may
//! hold a smaller disk.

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
