//! NYOJ 89: 汉诺塔(二)
//!
//! From a legal position, count the fewest moves that gather all disks on peg 3.
//!
//! - Input: the number of cases, 1 to 19. Each is n, 1 to 31, then the peg of each disk, the
//!   smallest first.
//! - Output: one number on each line.
//!
//! Idea: gather the disks on peg 3, from the largest down. If disk d is not on its goal, the
//! smaller disks must first gather on the spare peg, so that peg is their goal. Then disk d makes
//! one move, and the tower of d - 1 disks follows in 2^(d-1) - 1 moves. Together that is
//! 1 + (2^(d-1) - 1) = 2^(d-1) moves. For example, `1 1 3` has disk 3 in place, and the others take
//! 2 + 1 moves.
//!
//! Trap: the answer can be 2^31 - 1. That just fits a signed 32-bit integer, but 2^31 does not.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let position = Position::read(input, disks)?;
    Ok(solution::answer(&position.into_numbers(), out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
