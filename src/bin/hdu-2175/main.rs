//! HDU 2175: 汉诺塔IX
//!
//! Which disk makes move k of the shortest transfer of n disks? Disk 1 is the smallest.
//!
//! - Input: lines `n k`, with n from 1 to 63 and k up to 2^n - 1, until `0 0`.
//! - Output: one disk on each line.
//!
//! Idea: disk 1 makes every odd move. Remove those moves, and the same puzzle is left without that
//! disk. So halve k until it is odd. The disk is one more than the number of zero bits at the end
//! of k, whatever n is.
//!
//! ```text
//! move k     1    2    3    4    5    6    7
//! binary   001  010  011  100  101  110  111
//! disk       1    2    1    3    1    2    1
//! ```
//!
//! Trap: k reaches 2^63 - 1, which a double cannot hold exactly.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(step, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
