//! ZOJ 2954: Hanoi Tower
//!
//! n disks start on peg 1, and belong on peg 3. Replay a list of moves, and report what happens
//! first: an illegal move, or the finished tower. A move is illegal if its source peg is empty, or
//! if it puts a disk on a smaller one.
//!
//! - Input: the number of cases, up to 55. Each is `n q` (n from 1 to 10, q from 1 to 12000), and q
//!   lines `a b` with two different pegs from 1 to 3.
//! - Output: one line for each case: `-p` if move p is illegal, `p` if move p finishes the tower,
//!   and `0` if neither happens. Moves count from 1.
//!
//! Idea: play the moves on three real stacks, until the verdict is known. The later moves are only
//! read. A move takes O(1).
//!
//! Trap: a whole tower on peg 2 is not a finish.
//!
//! Trap: an illegal move after the finish does not count.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1000)?;
    let mut referee = solution::Referee::new(disks);
    for _ in 0..input.number("the number of moves", 0..=i32::MAX)? {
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
