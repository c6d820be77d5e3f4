//! PTA 7-17: 汉诺塔的非递归实现
//!
//! Hanoi without recursion: carry n disks from peg a to peg c in the fewest moves.
//!
//! - Input: a positive n, with no stated bound.
//! - Output: one line for each move, such as `a -> c`.
//!
//! Idea: no stack is needed. Move k takes the disk at the lowest 1 bit of k, and each disk goes
//! round the pegs in one direction. So a loop over k gives all 2^n - 1 moves. boj-23250 explains
//! this.
//!
//! Trap: solvers report that writing line by line is too slow. Buffer the output.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub const LISTING: Listing = Listing::new("{from} -> {to}\n").pegs(["a", "b", "c"]);

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write(disks, out)
}

fn main() {
    run(solve)
}
