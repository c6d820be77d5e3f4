//! Luogu P1760: 通天之汉诺塔
//!
//! Count the fewest moves for n disks on three pegs.
//!
//! - Input: n, up to 15000.
//! - Output: the count, with every digit.
//!
//! Idea: the count is 2^n - 1, as in beecrowd-2251. It has up to 4,516 digits, so it is kept in
//! groups of nine decimal digits. For example, 2^30 - 1 is 1073741823, and its groups are `1` and
//! `073741823`. To learn how, read `solution.cpp` or `solution.rs`: they double the number n times.
//! This binary takes larger n, so it uses the library's faster `Natural`.
//!
//! Trap: every group but the first must be printed with its leading zeros.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=200_000)?;
    writeln!(out, "{}", Natural::power_of_two(disks).minus_one())
}

fn main() {
    run(solve)
}
