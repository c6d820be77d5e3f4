//! SPOJ RANJAN02: Tower Of Hanoi - Revisited
//!
//! Every move must start or end on the middle peg. Count the fewest moves that take n disks from
//! the left peg to the right one.
//!
//! - Input: the number of cases, then one n for each case, 1 to 35.
//! - Output: one number on each line.
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. So the others cross the whole way three times. That gives
//! f(n) = 3 f(n-1) + 2 = 3^n - 1. This is hdu-2064, with the number of cases first.
//!
//! Trap: 3^35 - 1 needs a 64-bit integer. A double loses its last digits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // 3^80 is the largest power of 3 in a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
