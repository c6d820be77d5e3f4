//! Nowcoder CD30: 汉诺塔问题
//!
//! After how many moves does the shortest transfer of n disks from peg 1 to peg 3 reach a given
//! position? Give the number modulo 1000000007.
//!
//! - Input: n, 1 to 2000000, then the peg of each disk, the smallest first.
//! - Output: the remainder, or `-1` if the position never occurs.
//!
//! Idea: go from the largest disk down, as `src/bin/timus-1054/main.rs` explains. Each disk gives
//! one bit of the answer: 0 on the start peg of its transfer, and 1 on the goal peg. The highest
//! bit comes first, so double the remainder and add the bit. This loop takes O(n).
//!
//! Trap: the count has up to two million bits, so take its remainder at every step.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=10_000_000)?;
    let position = Position::read(input, disks)?;
    Ok(solution::answer(&position.into_numbers(), out)?)
}

fn main() {
    run(solve)
}
