//! ybt 1205: 汉诺塔问题
//!
//! Carry n disks from the first named peg to the second in the fewest moves. Disk 1 is the
//! smallest.
//!
//! - Input: n, 1 to 19, and three peg names of one character, such as `2 a b c`.
//! - Output: one line for each move: the source peg, the disk and the target peg, such as
//!   `a->1->c`.
//!
//! Idea: this is the recursion of classic-recursive. It knows the pegs only by their roles: start,
//! goal and spare. The names from the input take those roles.
//!
//! Trap: the goal is the second name.
//!
//! Trap: the names need not be a, b and c.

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
