//! OpenJudge 4147: 汉诺塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk}:{from}->{to}\n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let start = input.word("the name of the start peg")?;
    let spare = input.word("the name of the spare peg")?;
    let goal = input.word("the name of the goal peg")?;
    LISTING.pegs([&start, &spare, &goal]).write(disks, out)
}

fn main() {
    run(solve)
}
