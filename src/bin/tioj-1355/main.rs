//! TIOJ 1355: Tower of Hanoi with numbered moves
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves, and number the moves from 1.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move, such as `#2 : move the dish from #1 to #2`.
//!
//! Idea: this is the recursion of classic-recursive, with one counter for all calls.
//!
//! Trap: the first number is the move, not the disk.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing =
    Listing::new("#{step} : move the dish from #{from} to #{to}\n").pegs(["1", "2", "3"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
