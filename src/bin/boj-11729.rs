//! Baekjoon 11729: 하노이 탑 이동 순서
//!
//! <https://www.acmicpc.net/problem/11729>
//!
//! The order of the moves: carry n disks from peg 1 to peg 3 in the fewest.
//!
//! - Input: n, 1 to 20.
//! - Output: the number of moves, then a line a move, such as `1 3`.
//! - Limits: 1 s, 256 MB.
//!
//! Idea: carry n - 1 disks to peg 2, move the largest, and carry them on to peg 3. That is 2^n - 1
//! moves, known before the first is made, so nothing has to be stored. The time goes into writing
//! them.
//!
//! Trap: a flush for each of a million lines is too slow, and a count from a floating-point power
//! prints as `1.04858e+06`.
//!
//! Not confirmed: the Korean title, and that the judge ignores trailing white space.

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
