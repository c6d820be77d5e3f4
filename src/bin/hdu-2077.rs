//! HDU 2077: 汉诺塔IV
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=2077>
//!
//! Disks may move only between neighbouring pegs, but the largest may lie on top of smaller ones.
//! Count the fewest moves from the left peg to the right one.
//!
//! - Input: the number of cases, then an n for each, 1 to 20.
//! - Output: a number a line.
//! - Limits: not confirmed.
//!
//! Idea: the n - 1 smaller disks go to the middle, the largest hops over them in two moves, and
//! they go on to the right. Their two half ways make one crossing, which is 3^(n-1) - 1 moves as
//! in HDU 2064. The sum is 3^(n-1) + 1, in constant time.
//!
//! Trap: nothing may be put on the largest disk while it rests on smaller ones; allowing that
//! gives 24 for n = 4, not 28. Unlike in HDU 2064, a count comes first.
//!
//! Not confirmed: the range; the task and the sample are from solvers' notes.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The largest power of 3 in a `u128`.
const MAX_DISKS: u32 = 80;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=MAX_DISKS)?;
        writeln!(out, "{}", 3u128.pow(disks - 1) + 1)
    })
}

fn main() {
    run(solve)
}
