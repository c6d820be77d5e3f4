//! ZeroJudge a227: 三龍杯 -> 河內之塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
