//! Programmers 12946: 하노이의 탑
//!
//! Return the shortest list of `[from, to]` pairs that carries n disks from peg 1 to peg 3. The
//! file must have its own includes and imports. You submit a function, and the site calls it.
//!
//! - Input: n, 1 to 15.
//! - Output: the returned list, such as `[[1,2],[1,3],[2,3]]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. Here it adds each move to a list, in place of printing it.
//! All calls share that one list.
//!
//! Trap: the spare peg is not always peg 2. It is the peg that is neither `from` nor `to`.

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
