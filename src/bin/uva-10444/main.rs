//! UVa 10444: Multi-peg Towers of Hanoi
//!
//! Count the moves for n disks on p pegs. The statement gives the method: park some disks, carry
//! the others with one peg fewer, and bring the parked disks back. Choose the best number to park.
//!
//! - Input: lines `n p`, with n up to 200 and p from 4 to 20, until `0 0`.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: this is the Frame-Stewart method of acwing-96, with one row for each number of pegs. The
//! table takes O(n^2 p) once, and a case is a look-up.
//!
//! ```text
//! f(n, 3) = 2^n - 1
//! f(n, p) = the least of 2 f(k, p) + f(n-k, p-1), over all k below n
//! ```
//!
//! Trap: only `0 0` ends the input. With n = 0 and p > 0, the answer is 0.
//!
//! Trap: the three-peg counts reach 2^200 - 1, although every answer with p ≥ 4 is small.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut known = solution::nothing_known();
    Cases::UntilEnd.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 0..=solution::MAX_DISKS)?;
        // With three pegs and over 125 disks, the count is too large for the solution.
        let fewest_pegs = match disks {
            0 => 0,
            1..=125 => 3,
            _ => 4,
        };
        let pegs = input.number("the number of pegs", fewest_pegs..=solution::MAX_PEGS)?;
        if pegs == 0 {
            input.close();
            return Ok(());
        }
        Ok(solution::answer(case, disks, pegs, &mut known, out)?)
    })
}

fn main() {
    run(solve)
}
