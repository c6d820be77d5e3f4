//! Classic: Narrated
//!
//! Carry n disks from peg A to peg C in the fewest moves, and tell each move's number and disk.
//! Disk 1 is the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: a line a move, such as `第4次移动 Move 3: Move from A to C !` when move 4 takes disk 3.
//!
//! Idea: the 2^n - 1 moves are a binary counter. The bit that turns to 1 names the disk: 4 is 100
//! in binary, its lowest 1 is the third bit, and so disk 3 moves.
//!
//! Trap: the number after `Move` is the disk. The textbook version prints a prompt on standard
//! output, which a judge would reject; ours goes to standard error, and only at a terminal.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::numbered::write_numbered;
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing =
    Listing::new("第{step}次移动 Move {disk}: Move from {from} to {to} !\n");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    input.prompt("汉诺塔的层数:\n");
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    write_numbered(&LISTING, disks, out)
}

fn main() {
    run(solve)
}
