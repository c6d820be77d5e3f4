//! Baekjoon 1914: 하노이 탑
//!
//! Count the fewest moves that carry n disks from peg 1 to peg 3, and list them if n is 20 or less.
//!
//! - Input: n, 1 to 100.
//! - Output: the count in full; for n up to 20, then one line for each move, such as `1 3`.
//!
//! Idea: the recursion of classic-recursive takes f(n) = 2 f(n-1) + 1 = 2^n - 1 moves. The formula
//! gives the count at once, while making the moves would never end.
//!
//! Trap: the count needs 100 bits.
//!
//! Trap: n = 20 lists its moves, but n = 21 does not.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
