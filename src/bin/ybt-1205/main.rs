//! ybt 1205: 汉诺塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{from}->{disk}->{to}\n").goal(Peg::B);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let start = input.word("the name of the start peg")?;
    let goal = input.word("the name of the goal peg")?;
    let spare = input.word("the name of the spare peg")?;
    LISTING.pegs([&start, &goal, &spare]).write(disks, out)
}

fn main() {
    run(solve)
}
