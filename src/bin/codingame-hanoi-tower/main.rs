//! CodinGame: Hanoi tower
//!
//! Draw the position after k moves of the shortest transfer of n disks from the left peg to the
//! right one. Then give the length of the whole transfer.
//!
//! - Input: n, 3 to 10, and on a second line k, from 1 to 2^n - 1.
//! - Output: n rows, the top row first, and then the number of all moves. A row has three fields of
//!   2n + 1 characters, with one space between them. In the middle of a field are 2d + 1 signs `#`
//!   for disk d, or one `|`. A row does not end with spaces.
//!
//! Idea: go from the largest disk down. Write k in binary with n digits. The first digit belongs to
//! disk n, and says whether that disk has moved. That tells which transfer the smaller disks are
//! in, as `src/bin/spoj-han01/main.rs` explains. Then draw the piles row by row.
//!
//! Trap: the last line is the total, not the number of moves that are left.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let moves = input.number("the number of moves", 0..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, moves, out)?)
}

fn main() {
    run(solve)
}
