//! Timus 1054: Tower of Hanoi
//!
//! <https://acm.timus.ru/problem.aspx?space=1&num=1054>
//!
//! After how many moves does the shortest transfer of n disks from peg 1 to peg 2 reach a given
//! position?
//!
//! - Input: n, 1 to 31, then the peg of each disk, the smallest first.
//! - Output: the number of moves, or `-1` if the position never occurs.
//! - Limits: 1 s, 64 MB.
//!
//! Idea: to gather the disks on a peg, look at the largest. If it is elsewhere, the smaller ones
//! must gather on the third peg, and 2^(d-1) more moves bring disk d and them home. That gives the
//! distances to the start and to the goal in time linear in n. The position is on the way exactly
//! if they add up to 2^n - 1.
//!
//! Trap: the goal is peg 2. One stray disk, even the smallest, gives `-1`.
//!
//! Not confirmed: that the statement's worked example is also its sample.

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_COUNTED)?;
    let position = Position::read(input, disks)?;
    match position.moves_into(Transfer { disks, from: Peg::A, to: Peg::B }) {
        Some(made) => writeln!(out, "{}", made),
        None => writeln!(out, "-1"),
    }
}

fn main() {
    run(solve)
}
