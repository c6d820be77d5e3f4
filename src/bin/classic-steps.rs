//! Classic: Numbered steps
//!
//! Carry n disks from peg a to peg c in the fewest moves, and number the moves from 1.
//!
//! - Input: n, 0 to 64.
//! - Output: a line a move, such as `1: a---->c`.
//!
//! Idea: the n - 1 smaller disks take 2^(n-1) - 1 moves to get out of the way, so the largest
//! makes move 2^(n-1), the middle one of 2^n - 1. Each half repeats that pattern with one disk
//! fewer, which lets a step's number alone decide its move.
//!
//! Trap: the pegs are in lower case, and the arrow has four hyphens.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::numbered::write_numbered;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{step}: {from}---->{to}\n").pegs(["a", "b", "c"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    write_numbered(&LISTING, disks, out)
}

fn main() {
    run(solve)
}
