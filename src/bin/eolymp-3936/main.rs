//! Eolymp 3936: Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{from} {to}\n").pegs(["1", "2", "3"]).goal(Peg::B);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
