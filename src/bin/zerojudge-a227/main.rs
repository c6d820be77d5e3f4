//! ZeroJudge a227: 三龍杯 -> 河內之塔
//!
//! For each n, carry n disks from peg A to peg C in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: values of n, 1 to 15, until the end of the file.
//! - Output: one line for each move, such as `Move ring 2 from A to C`, and an empty line between
//!   cases.
//!
//! Idea: this is the recursion of classic-recursive, once for each case.
//!
//! Trap: a file holds several cases.

use hanoi::cases::Cases;
use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("Move ring {disk} from {from} to {to}\n");

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    if case > 1 {
        writeln!(out)?;
    }
    LISTING.write(disks, out)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
