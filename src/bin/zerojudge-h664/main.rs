//! ZeroJudge h664: 河內塔
//!
//! Which disk makes move k of the shortest transfer of n disks? Disk 1 is the smallest.
//!
//! - Input: the number of cases, up to 100000, then `n k` for each case, with n from 2 to 30 and k
//!   from 1 to 2^n - 1.
//! - Output: one disk on each line.
//!
//! Idea: the disk is one more than the number of zero bits at the end of k, as
//! `src/bin/hdu-2175/main.rs` explains. For example, 6 is 110 in binary, so move 6 takes disk 2.
//!
//! Trap: n plays no part, but it must be read.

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
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
