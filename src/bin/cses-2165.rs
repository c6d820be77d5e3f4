//! CSES 2165: Tower of Hanoi
//!
//! <https://cses.fi/problemset/task/2165>
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves.
//!
//! - Input: n, 1 to 16.
//! - Output: the number of moves, then a line a move, such as `1 3`.
//! - Limits: 1 s, 512 MB.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg, so the tower above
//! it travels twice: f(n) = 2 f(n-1) + 1 = 2^n - 1 moves, and no other way is as short. The time
//! goes into writing them.
//!
//! Trap: the first move is `1 3` for odd n and `1 2` for even n. Buffer the 65,536 lines.
//!
//! Not confirmed: how the judge treats white space.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing =
    Listing::new("{from} {to}\n").before("{total}\n").pegs(["1", "2", "3"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
