//! Code360 981323: Tower of Hanoi
//!
//! Return a list of `[from, to]` pairs that carries n disks from peg 1 to another peg, in fewer
//! than 2^n moves. The tower may end on peg 2 or on peg 3. You submit a function, and the site
//! calls it.
//!
//! - Input: n, 1 to 12.
//! - Output: the returned list, such as `[[1,2],[1,3],[2,3]]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. That
//! takes 2^n - 1 moves, and no way is shorter. So exactly two lists are right, one for each peg.
//! Ours ends on peg 3.
//!
//! The site calls the function several times in one process. So make a new list in each call.
//!
//! Trap: the smaller disks must follow the largest one to the same peg. You may choose the peg only
//! once, for the whole tower.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 1..=22)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
