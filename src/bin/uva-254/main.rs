//! UVa 254: Towers of Hanoi
//!
//! n disks start on A. Odd moves take the smallest one step round A, B, C; even moves are the only
//! other legal move. Count the disks on each peg after k moves.
//!
//! - Input: lines `n k`, with n up to 100 and k from 0 to 2^n - 1, until `0 0`.
//! - Output: the counts on A, B and C, one line for each case.
//!
//! Idea: the moves in the statement are those of the usual solution. Write k in binary with n
//! digits. The first digit belongs to disk n, and says whether that disk has moved. That tells
//! which transfer the smaller disks are in, as `src/bin/spoj-han01/main.rs` explains. A case takes
//! O(n).
//!
//! Trap: the tower ends on B for odd n, and on C for even n.
//!
//! Trap: k needs 100 bits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
