//! PTA 7-17: 汉诺塔的非递归实现
//!
//! <https://pintia.cn/problem-sets/15/exam/problems/821>
//!
//! Hanoi without recursion: carry n disks from peg a to peg c in the fewest moves.
//!
//! - Input: a positive n, with no stated bound.
//! - Output: a line a move, such as `a -> c`.
//! - Limits: not confirmed.
//!
//! Idea: no stack is needed. Move k takes the disk at the lowest 1 bit of k, and each disk circles
//! the pegs one way, so a loop over k gives all 2^n - 1 moves.
//!
//! Trap: output line by line is reported to time out.
//!
//! Not confirmed: that the usual source limit of 16 KB holds here.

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
