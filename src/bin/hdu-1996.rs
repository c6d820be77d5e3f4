//! HDU 1996: 汉诺塔VI
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=1996>
//!
//! Count the legal positions of n disks on three pegs.
//!
//! - Input: the number of cases, then an n for each, below 30.
//! - Output: a number a line.
//! - Limits: 1 s, 32 MB.
//!
//! Idea: each disk chooses one of three pegs, and the order on a peg is then forced. That makes
//! 3^n positions, in constant time.
//!
//! Trap: 3^20 no longer fits 32 bits with a sign.
//!
//! Not confirmed: the number 1996.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The largest power of 3 in a `u128`.
const MAX_DISKS: u32 = 80;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
        writeln!(out, "{}", 3u128.pow(disks))
    })
}

fn main() {
    run(solve)
}
