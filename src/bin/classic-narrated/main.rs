//! Classic: Narrated
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing =
    Listing::new("第{step}次移动 Move {disk}: Move from {from} to {to} !\n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The prompt of the textbook exercise. It goes to standard error, and only at a terminal.
    input.prompt("汉诺塔的层数:\n");
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
