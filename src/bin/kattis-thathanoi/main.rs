//! Kattis thathanoi: That's One Hanoi-ed Teacher
//!
//! Does a position occur in the shortest transfer from the first peg to the third? If so, how many
//! moves remain?
//!
//! - Input: one line for each peg: its number of disks, then those disks from the bottom up.
//!   Together they are 1 to n, with n up to 50. A pile may be out of order.
//! - Output: the number of moves left, or `No`.
//!
//! Idea: go from the largest disk down, as `src/bin/timus-1054/main.rs` explains. A disk d that is
//! still on the start peg of its transfer has 2^(d-1) moves ahead: its own, and those of the
//! smaller disks that follow it.
//!
//! Trap: a pile that is out of order gives `No`, even if every disk is on a possible peg.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let piles = Piles::read(input, 127)?;
    let position = piles.position(input, piles.disks())?;
    let is_in_order = piles.check_order().is_ok();
    Ok(solution::answer(&position.into_numbers(), is_in_order, out)?)
}

fn main() {
    run(solve)
}
