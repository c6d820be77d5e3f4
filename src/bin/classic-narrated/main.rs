//! Classic: Narrated
//!
//! Carry n disks from peg A to peg C in the fewest moves, and tell each move's number and disk.
//! Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `第4次移动 Move 3: Move from A to C !` when move 4
//!   takes disk 3.
//!
//! Idea: this is the recursion of classic-recursive, with a counter. In binary, the counter names
//! the disk. For example, 4 is 100: its lowest 1 is the third bit, so move 4 takes disk 3.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: the number after `Move` is the disk, not the step.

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
