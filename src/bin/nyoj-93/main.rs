//! NYOJ 93: 汉诺塔(三)
//!
//! n disks start on peg 1. Say whether all moves of a list are legal. A move is illegal if its
//! source peg is empty, or if it puts a disk on a smaller one. The tower need not be finished.
//!
//! - Input: the number of cases, below 10. Each is `n q` (n from 2 to 63, q from 1 to 99), and q
//!   lines `a b` with two different pegs from 1 to 3.
//! - Output: `legal` or `illegal`, one line for each case.
//!
//! Idea: play the moves on three real stacks. A move takes O(1).
//!
//! Trap: the moves after an illegal one must still be read.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=1000)?;
    let mut referee = solution::Referee::new(disks);
    for _ in 0..input.number("the number of moves", 0..=u32::MAX)? {
        let from = input.number("the source peg", 1..=3)?;
        let to = input.number("the target peg", 1..=3)?;
        if from == to {
            return Err(input.error("the two pegs are the same"));
        }
        referee.play(from, to);
    }
    Ok(referee.answer(out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
