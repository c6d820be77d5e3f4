//! AcWing 96: 奇怪的汉诺塔
//!
//! <https://www.acwing.com/problem/content/98/>
//!
//! Count the fewest moves on four pegs, for every n from 1 to 12.
//!
//! - Also: POJ 1958.
//! - Input: none.
//! - Output: twelve lines, a number each.
//! - Limits: not confirmed.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. Summing those runs takes about sqrt(2n) steps.
//!
//! Trap: there is no input to wait for. The address says 98, but the problem is 96.
//!
//! Not confirmed: POJ's wording.

use hanoi::many_pegs::four_peg_moves;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(_: &mut Input, out: &mut Output) -> Result<()> {
    (1..=12).try_for_each(|disks| writeln!(out, "{}", four_peg_moves(disks)))
}

fn main() {
    run(solve)
}
