//! CSES 2165: Tower of Hanoi
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves.
//!
//! - Input: n, 1 to 16.
//! - Output: the number of moves, then one line for each move, such as `1 3`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. It takes f(n) = 2 f(n-1) + 1 = 2^n - 1 moves, so the count
//! is known before the first move.
//!
//! Trap: the count is 2^n - 1, not 2^n.
//!
//! Trap: the spare peg is not always peg 2. It is the peg that is neither `from` nor `to`.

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
