//! Classic: Tower of Hanoi
//!
//! Carry n disks from peg A to peg B in the fewest moves. One disk moves at a time, and never onto
//! a smaller one. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `1 A->C`: the disk, its source peg and its target peg.
//!
//! Idea: the largest disk can move only while all the others wait on the spare peg. So carry n - 1
//! disks there, move the largest, and carry the n - 1 onto it.
//!
//! ```text
//! 1                                     1
//! 2               1           1         2
//! 3 . .  ->   3 . 2  ->   . 3 2  ->   . 3 .
//! A B C       A B C       A B C       A B C
//! ```
//!
//! That takes f(n) = 2 f(n-1) + 1 = 2^n - 1 moves. To see this recursion as code, read
//! `src/bin/classic-recursive/main.rs`. This file prints the same, and is faster: the moves of the
//! smallest disks repeat, so `Listing` makes their text once and writes it again and again.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: the goal is B, not C as in most textbooks. For example, one disk gives `1 A->B`.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk} {from}->{to}\n").goal(Peg::B);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
