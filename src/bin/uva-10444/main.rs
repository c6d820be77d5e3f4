//! UVa 10444: Multi-peg Towers of Hanoi
//!
//! Count the moves for n disks on p pegs. The statement gives the method: park some disks, carry
//! the others with one peg fewer, and bring the parked disks back. Choose the best number to park.
//!
//! - Input: lines `n p`, with n up to 200 and p from 4 to 20, until `0 0`.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: this is the Frame-Stewart DP of acwing-96, with one row for each number of pegs. The table
//! takes O(n^2 p) once, and a case is a look-up.
//!
//! ```text
//! f(n, 3) = 2^n - 1
//! f(n, p) = the least of 2 f(k, p) + f(n-k, p-1), over all k below n
//! ```
//!
//! Trap: only `0 0` ends the input. With n = 0 and p > 0, the answer is 0.
//!
//! Trap: the three-peg counts reach 2^200 - 1, although every answer with p ≥ 4 is small.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_DISKS: usize = 300;
const MAX_PEGS: usize = 30;

/// `known` holds the counts that were found before, by the number of pegs and then of disks.
fn fewest(disks: usize, pegs: usize, known: &mut [Vec<u128>]) -> u128 {
    if disks == 0 || pegs == 3 {
        // Capped, so that nothing overflows. Such a large count is never the best split.
        return (1 << disks.min(126)) - 1;
    }
    if known[pegs][disks] == 0 {
        let mut best = u128::MAX;
        for parked in 0..disks {
            let others = fewest(disks - parked, pegs - 1, known);
            best = best.min(2 * fewest(parked, pegs, known) + others);
        }
        known[pegs][disks] = best;
    }
    known[pegs][disks]
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut known = vec![vec![0; MAX_DISKS + 1]; MAX_PEGS + 1];
    let solve_case = |input: &mut Input, out: &mut Output, case: u64| {
        let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
        let fewest_pegs = match disks {
            0 => 0,
            1..=125 => 3,
            _ => 4,
        };
        let pegs = input.number("the number of pegs", fewest_pegs..=MAX_PEGS)?;
        if pegs == 0 {
            input.close();
            return Ok(());
        }
        writeln!(out, "Case {}: {}", case, fewest(disks, pegs, &mut known))
    };
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
