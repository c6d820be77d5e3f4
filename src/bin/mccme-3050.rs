//! mccme 3050: Ханойские башни
//!
//! <https://informatics.msk.ru/mod/statements/view.php?chapterid=3050>
//!
//! Towers of Hanoi: carry n disks from peg 1 to peg 3 in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: a line a move: the disk, where it leaves and where it lands, such as `2 1 3`.
//! - Limits: not confirmed.
//!
//! Idea: to carry disks 1 to d, park disks 1 to d - 1 on the spare peg, move disk d, and fetch
//! them back. So the size of each recursive call is the disk that it prints. There are 2^n - 1
//! moves, each in constant time.
//!
//! Trap: no count is printed, and the disk comes first.
//!
//! Not confirmed: the address, the Russian title, the bound and the sample; the task is from
//! another site's copy.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{disk} {from} {to}\n").pegs(["1", "2", "3"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
