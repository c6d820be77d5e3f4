//! Kattis thathanoi: That's One Hanoi-ed Teacher
//!
//! <https://open.kattis.com/problems/thathanoi>
//!
//! Does a position occur in the shortest transfer from the first peg to the third? If so, how many
//! moves remain?
//!
//! - Also: Baekjoon 15075, ECNA 2016.
//! - Input: a line a peg: its number of disks, then those disks from the bottom up. Together they
//!   are 1 to n, with n up to 50.
//! - Output: the number of moves left, or `No`.
//! - Limits: 2 s, 512 MB.
//!
//! Idea: to gather the disks on a peg, look at the largest. If it is elsewhere, the smaller ones
//! must gather on the third peg, and 2^(d-1) more moves bring disk d and them home. That gives the
//! distances to the start and to the goal in time linear in n. The position is on the way exactly
//! if they add up to 2^n - 1.
//!
//! Trap: a pile may be out of order, which gives `No`. A finished tower gives `0`.
//!
//! Not confirmed: that Kattis has these limits, which are Baekjoon's, and whether n can be 0.

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let piles = Piles::read(input, MAX_COUNTED)?;
    let transfer = Transfer { disks: piles.disks(), from: Peg::A, to: Peg::C };
    let position = piles.position(input, transfer.disks)?;
    match (piles.check_order(), position.moves_into(transfer)) {
        (Ok(()), Some(made)) => writeln!(out, "{}", transfer.total() - made),
        _ => writeln!(out, "No"),
    }
}

fn main() {
    run(solve)
}
