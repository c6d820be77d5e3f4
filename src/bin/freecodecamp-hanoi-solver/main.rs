//! freeCodeCamp: Implement the Tower of Hanoi Algorithm
//!
//! Return one string with every position of the shortest transfer of n disks from the first rod to
//! the third. The first position is the start. Each position is a line with three lists, such as
//! `[3, 2] [] [1]`. A list goes from the bottom up, and disk 1 is the smallest. No newline follows
//! the last line. You submit a function with exactly one parameter, and the site calls it.
//!
//! - Input: n, 1 or more. The site goes up to 11.
//! - Output: the returned string in double quotes, with `\n` for each line break.
//!
//! Idea: keep the rods as three lists, so that a move is a `pop` and an `append`. Then use the
//! recursion of classic-recursive, and note the position after each move. For one disk, the lines
//! are `[1] [] []` and `[] [] [1]`.
//!
//! The site calls the function several times in one process. So make the lists inside the function.
//!
//! Trap: a newline after each line is one too many. Join the lines with newlines.
//!
//! Trap: the recursion swaps its `source`, `target` and `spare`. But a line always shows the first
//! rod, the second and the third, in that order.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole string is kept in memory.
    let disks = input.number("the number of disks", 0..=18)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
