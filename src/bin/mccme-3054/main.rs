//! mccme 3054: Сортирующие башни
//!
//! Sorting towers: n disks start on peg 1, and disk 1 is the smallest. Under the usual rules, put
//! the odd disks on peg 2 and the even disks on peg 3.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!   Any legal list of at most 200000 moves is accepted.
//!
//! Idea: put the disks on their goals one by one, from the largest down, as in zerojudge-b190. To
//! move a disk, first bring every smaller disk to the spare peg. A disk that is already where it
//! should be costs nothing. For n = 3, disks 1 and 2 go to peg 3, disk 3 goes to peg 2, and then
//! only disk 1 must move again.
//!
//! Trap: n may be odd, so the largest disk does not always go to peg 3.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 19 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 0..=18)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
