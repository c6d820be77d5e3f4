//! Luogu P1760: 通天之汉诺塔
//!
//! <https://www.luogu.com.cn/problem/P1760>
//!
//! Count the fewest moves for n disks on three pegs.
//!
//! - Input: n, up to 15000.
//! - Output: the count, with every digit.
//! - Limits: 1 s.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg, so the tower above
//! it travels twice: f(n) = 2 f(n-1) + 1 = 2^n - 1 moves, and no other way is as short. Keep the
//! power in groups of nine decimal digits and find it by repeated squaring, in time quadratic in
//! its length.
//!
//! Trap: the count has up to 4,516 digits, and inner groups keep their leading zeros.
//!
//! Not confirmed: the memory limit, and whether n can be 0.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=200_000)?;
    writeln!(out, "{}", Natural::power_of_two(disks).minus_one())
}

fn main() {
    run(solve)
}
