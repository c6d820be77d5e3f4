//! AcWing 96: 奇怪的汉诺塔
//!
//! Count the fewest moves on four pegs, for every n from 1 to 12.
//!
//! - Input: none.
//! - Output: twelve lines, each with one number.
//!
//! Idea: this is the Frame-Stewart method. Park k small disks on a spare peg, using all four pegs.
//! Carry the other n - k on the three pegs that are left. Then bring the small disks back. Dynamic
//! programming (DP) tries every k, in O(n^2).
//!
//! ```text
//! f(n) = the least of 2 f(k) + 2^(n-k) - 1
//! f(4):  k = 0 gives 15,   k = 1 gives 9,   k = 2 gives 9,   k = 3 gives 11
//! ```
//!
//! Trap: parking half of the disks is not always best.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(_: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::answer(out)?)
}

fn main() {
    run(solve)
}
