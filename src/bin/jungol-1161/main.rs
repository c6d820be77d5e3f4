//! Jungol 1161: 하노이1
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 15.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as
//!   `2 : 1 -> 2`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive.
//!
//! Trap: the colon and the arrow have one space on each side.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk} : {from} -> {to}\n").pegs(["1", "2", "3"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
