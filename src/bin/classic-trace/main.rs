//! Classic: Trace
//!
//! Carry n disks from peg A to peg C in the fewest moves, and trace each move's number and disk.
//! Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20.
//! - Output: one line for each move, such as `4: 3 from A ——> C ` when move 4 takes disk 3.
//!
//! Idea: the calls of the recursion form a binary tree, with disk n at the root and disk 1 in every
//! leaf. The moves are the tree's nodes from left to right. So disk d first moves at step 2^(d-1),
//! and then every 2^d steps.
//!
//! The binary and `hanoi solve` take any n from 0 to 64.
//!
//! Trap: the textbook version prints a prompt, which a judge rejects. Ours goes to standard error,
//! and only at a terminal.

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
