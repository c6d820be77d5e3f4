//! UVa 10017: The Never Ending Towers of Hanoi
//!
//! Show the start, and the position after each of the first k moves, of the shortest transfer of n
//! disks from A to C.
//!
//! - Input: lines `n k`, with n from 1 to 250 and k below both 2^n and 65536, until `0 0`.
//! - Output: `Problem #i`, an empty line, and k + 1 positions. A position is three lines such as
//!   `A=>   8 7 4`, from the bottom up, and an empty line. An empty peg has nothing after its
//!   arrow.
//!
//! Idea: the number of a move gives its disk and its pegs, as in boj-23250. So 2^n, which fits no
//! built-in integer, is never needed. Each pile is kept as the text that shows it. A move cuts the
//! last word from one text and adds it to another.
//!
//! Trap: k may be 0. Only `0 0` ends the input.
//!
//! Trap: an empty peg has no spaces after its arrow.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_MOVES: usize = 1_000_000;

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks: usize = input.number("the number of disks", 1..=1000)?;
    let most = MAX_MOVES.min((1 << disks.min(30)) - 1);
    let moves = input.number("the number of moves", 0..=most)?;
    Ok(solution::answer(case, disks, moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
