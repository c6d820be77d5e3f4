//! Baekjoon 11729: 하노이 탑 이동 순서
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves, and list the moves in order.
//!
//! - Input: n, 1 to 20.
//! - Output: the number of moves, then one line for each move, such as `1 3`.
//!
//! Idea: this is the recursion of classic-recursive. It takes 2^n - 1 moves, so the count is known
//! before the first move, and no move has to be stored. Nearly all the time goes into writing.
//!
//! Trap: a flush after each of a million lines is too slow.
//!
//! Trap: a count from a floating-point power prints as `1.04858e+06`.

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
