//! SPOJ VIENTIAN: Tower of Vientiane
//!
//! Only some of the six moves between rods are allowed. Count the fewest moves that take n disks
//! from rod 1 to rod 3.
//!
//! - Input: the number of cases, up to 10000. Each is three lines of three digits, and a line with
//!   n, 2 to 39. Digit j of line i is `1` if a disk may go from rod i to rod j.
//! - Output: one line for each case: the count, or `Epic Fail...` if it cannot be done.
//!
//! Idea: this is the dynamic programming (DP) of codeforces-392b, where an allowed move costs 1 and
//! a forbidden one costs infinity. The largest disk goes straight, while the others travel twice.
//! Or it goes by way of the spare rod, while they travel three times. A case takes O(n).
//!
//! Trap: two disks may get across even if no disk can ever come back. For example, allow only 1 to
//! 2, 1 to 3 and 2 to 3. The small disk waits on rod 2, and three moves are enough.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const ROWS: [&str; 8] = ["000", "001", "010", "011", "100", "101", "110", "111"];

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let known = |word: &str| ROWS.into_iter().find(|&row| row == word);
    let mut row = || input.parse("three digits, each 0 or 1", known);
    let allowed = [row()?, row()?, row()?];
    let disks = input.number("the number of disks", 0..=75)?;
    Ok(solution::answer(allowed, disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
