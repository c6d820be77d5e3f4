//! mccme 3050: Ханойские башни
//!
//! Towers of Hanoi: carry n disks from peg 1 to peg 3 in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `2 1 3`.
//!
//! Idea: to carry disks 1 to d, carry disks 1 to d - 1 to the spare peg, move disk d, and carry
//! them onto it. This is the recursion of classic-recursive. A call for d disks prints the move of
//! disk d.
//!
//! Trap: no count is printed, unlike on CSES.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk} {from} {to}\n").pegs(["1", "2", "3"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
