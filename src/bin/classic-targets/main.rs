//! Classic: Targets
//!
//! Carry n disks from peg A to peg C in the fewest moves, and say where each disk lands. Disk 1 is
//! the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `1——>C`.
//!
//! Idea: this is the recursion of classic-recursive, but it does not print the source peg. The
//! output shows that each disk goes round the pegs in one direction. Disk n goes A, C. Disk n - 1
//! goes A, B, C. Disk n - 2 goes A, C, B, A, C, and so on.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: the arrow is two em dashes (U+2014) and `>`.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk}——>{to}\n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
