//! LintCode 169: Tower of Hanoi
//!
//! Return one string for each move of the shortest transfer of n disks from A to C. You submit a
//! function, and the site calls it.
//!
//! - Input: n, 1 to 15.
//! - Output: the returned list, such as `["from A to C"]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. Here it adds each move to a list, in place of printing it.
//! All calls share that one list.
//!
//! Trap: the tower must end on C, so the first call has B as its spare peg.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 0..=22)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
