//! Baekjoon 1914: 하노이 탑
//!
//! <https://www.acmicpc.net/problem/1914>
//!
//! Count the fewest moves that carry n disks from peg 1 to peg 3, and list them if n is 20 or
//! less.
//!
//! - Input: n, 1 to 100.
//! - Output: the count in full; for n up to 20, then a line a move, such as `1 3`.
//! - Limits: 6 s, 128 MB.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg, so the tower above
//! it travels twice: f(n) = 2 f(n-1) + 1 = 2^n - 1 moves, and no other way is as short. The
//! formula gives the count at once, where making the moves would never end.
//!
//! Trap: the count needs 100 bits, and a double rounds it. n = 20 lists its moves; n = 21 does
//! not.
//!
//! Not confirmed: the Korean title.

use hanoi::listing::Listing;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub const LISTING: Listing =
    Listing::new("{from} {to}\n").before("{total}\n").pegs(["1", "2", "3"]);
pub const MOST_LISTED: u32 = 20;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_COUNTED)?;
    if disks <= MOST_LISTED {
        LISTING.write(disks, out)
    } else {
        writeln!(out, "{}", Transfer { disks, from: Peg::A, to: Peg::C }.total())
    }
}

fn main() {
    run(solve)
}
