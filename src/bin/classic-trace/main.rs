//! Classic: Trace
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

// The arrow is two em dashes (U+2014), and every line ends with a space.
pub const LISTING: Listing = Listing::new("{step}: {disk} from {from} ——> {to} \n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    input.prompt("请输入n的值：");
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
