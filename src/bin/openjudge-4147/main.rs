//! OpenJudge 4147: 汉诺塔问题
//!
//! Carry n disks from the first named peg to the third in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, and three peg names of one character, such as `3 a b c`. The statement has no bound,
//!   and our tests go from 1 to 16.
//! - Output: one line for each move, such as `1:a->c`.
//!
//! Idea: this is the recursion of classic-recursive, with the names from the input. ybt-1205 has
//! the same input, but another goal.
//!
//! Trap: the story asks for the number of moves, but that number is not printed.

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
