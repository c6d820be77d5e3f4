//! Codeforces gym 105537 H: Hanoi Towers Reloaded
//!
//! Disks may move only between rods 1 and 2, or between rods 2 and 3. Count the fewest moves from
//! one legal position to another, modulo 998244353.
//!
//! - Input: the number of cases, up to 1000. Each is n, then the rod of each disk at the start and
//!   at the goal, the smallest disk first. The n of all cases add up to at most 100000.
//! - Output: one remainder on each line.
//!
//! Idea: all 3^n positions lie on one line, and a position's place on it is a number in base 3, as
//! `src/bin/atcoder-joi2006yo-d/main.rs` explains. The answer is the difference of two such
//! numbers. Their digits tell which is larger, and only then do we take their remainders. A case
//! takes O(n).
//!
//! Trap: the larger number need not have the larger remainder.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let start = Position::read(input, disks)?.into_numbers();
    let goal = Position::read(input, disks)?.into_numbers();
    Ok(solution::answer(&start, &goal, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
