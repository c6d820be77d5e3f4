//! Classic: Numbered steps
//!
//! Carry n disks from peg a to peg c in the fewest moves, and number the moves from 1.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `1: a---->c`.
//!
//! Idea: this is the recursion of classic-recursive, with one counter for all calls. The n - 1
//! smaller disks take 2^(n-1) - 1 moves to get out of the way, so the largest disk makes move
//! 2^(n-1), exactly in the middle.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: a counter that is passed by value forgets the moves of the calls below it.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{step}: {from}---->{to}\n").pegs(["a", "b", "c"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
