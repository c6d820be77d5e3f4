//! HDU 2184: 汉诺塔VIII
//!
//! Show the three piles after k moves of the shortest transfer of n disks from peg 1 to peg 3. Disk
//! 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each case, with n from 1 to 63 and k from 1 to
//!   2^n - 1.
//! - Output: three lines for each case, for the pegs 1, 2 and 3. Each has the number of disks on
//!   that peg, and then those disks from the bottom up.
//!
//! Idea: go from the largest disk down. A transfer of the disks 1 to d has 2^d - 1 moves, and disk
//! d makes the middle one, move 2^(d-1). Before that move, the smaller disks are on their way to
//! the spare peg. After it, they come from there. So each binary digit of k says whether one disk
//! has moved. A case takes O(n).
//!
//! ```text
//! n = 3, k = 5 = 101 in binary
//! disk 3, transfer 1 to 3: digit 1, so it is on peg 3
//! disk 2, transfer 2 to 3: digit 0, so it is on peg 2
//! disk 1, transfer 2 to 1: digit 1, so it is on peg 1
//! ```
//!
//! Trap: k needs 64 bits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
