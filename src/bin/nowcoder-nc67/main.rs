//! Nowcoder NC67: 汉诺塔问题
//!
//! The pegs are `left`, `mid` and `right`. Return one string for each move of the shortest transfer
//! of n disks from `left` to `right`. You submit a function, and the site calls it.
//!
//! - Input: n, 1 to 16.
//! - Output: the returned list, such as `["move from left to right"]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. Here it adds each move to a list, in place of printing it.
//! All calls share that one list.
//!
//! Trap: a disk may go straight from `left` to `right`, unlike in nowcoder-cd22.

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
