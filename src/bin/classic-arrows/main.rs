//! Classic: Arrows
//!
//! Carry n disks from peg A to peg C in the fewest moves.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `A --> C`.
//!
//! Idea: carry the n - 1 smaller disks to B, move the largest to C, and carry the others onto it.
//! This is the recursion of classic-recursive. Only a top disk can move, so two pegs describe a
//! move fully.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: the first move goes to C when n is odd, and to B when n is even.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{from} --> {to}\n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
