//! Classic: Trace
//!
//! Carry n disks from peg A to peg C in the fewest moves, and trace each move's number and disk.
//! Disk 1 is the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: a line a move, such as `4: 3 from A ——> C ` when move 4 takes disk 3.
//!
//! Idea: the recursion is a binary tree with disk n at its root and disk 1 in every leaf, and the
//! 2^n - 1 moves are its nodes from left to right. Disk d first moves at step 2^(d-1), and then
//! every 2^d steps.
//!
//! Trap: the arrow is two em dashes (U+2014) and `>`, and every line ends with a space. The
//! textbook version prints a prompt on standard output, which a judge would reject; ours goes to
//! standard error, and only at a terminal.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::numbered::write_numbered;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{step}: {disk} from {from} ——> {to} \n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    input.prompt("请输入n的值：");
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    write_numbered(&LISTING, disks, out)
}

fn main() {
    run(solve)
}
