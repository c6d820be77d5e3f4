//! ZeroJudge d734: 另类Hanoi
//!
//! List a shortest way from one legal position to another. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20, then the peg of each disk at the start and at the goal, the smallest disk
//!   first. The numbers 1, 2 and 3 stand for the pegs a, b and c.
//! - Output: one line for each move, such as `ring 1 : a -> b`, then the number of moves.
//!
//! Idea: put the disks on their goals one by one, from the largest down, as in zerojudge-b190. To
//! move a disk, first bring every smaller disk to the spare peg.
//!
//! This moves the largest misplaced disk once, like a solution that is known to be accepted. That
//! is not always the shortest way: moving it twice can be shorter, as `src/bin/luogu-p1242/main.rs`
//! explains.
//!
//! Trap: the pegs are digits in the input, but letters in the output.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    Ok(solution::answer(&start, &goal, out)?)
}

fn main() {
    run(solve)
}
