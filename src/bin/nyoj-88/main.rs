//! NYOJ 88: 汉诺塔(一)
//!
//! Count the fewest moves for n disks on three pegs, modulo 1000000.
//!
//! - Input: the number of cases, 1 to 19, then one n for each case, 1 to 999999999.
//! - Output: one remainder on each line, without leading zeros.
//!
//! Idea: the count is 2^n - 1, as in beecrowd-2251. Repeated squaring finds the power in O(log n).
//! Square the base again and again, and multiply together the squares that the 1 bits of n select.
//!
//! ```text
//! 13 is 1101 in binary, so 2^13 = 2^1 * 2^4 * 2^8 = 2 * 16 * 256 = 8192
//! ```
//!
//! Trap: do not pad the answer. For n = 1000 it is `69375`, not `069375`.
//!
//! Trap: you could also make a table, because the remainders repeat every 12500 disks. But that
//! holds only from n = 6 on. So `n % 12500` gives a wrong answer for n = 12501, for example.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=u64::MAX)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
