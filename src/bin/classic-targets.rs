//! Classic: Targets
//!
//! Carry n disks from peg A to peg C in the fewest moves, and say where each disk lands. Disk 1 is
//! the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: a line a move, such as `1——>C`.
//!
//! Idea: in the 2^n - 1 moves each disk circles the pegs one way only. Disk n goes A, C; disk
//! n - 1 must keep out of its way and goes A, B, C; disk n - 2 goes A, C, B, A, C; and so on in
//! turn.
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
