//! Luogu B4579: 新汉诺塔
//!
//! Disks may move only from A to B, from B to C or from C to A. Count the fewest moves that carry n
//! disks from A to C.
//!
//! - Input: n, 1 to 20.
//! - Output: the count.
//!
//! Idea: count two jobs together: taking a tower one peg forward, and taking it two pegs forward.
//! For one peg, the smaller disks go two forward, the largest hops, and they go two forward again.
//! For two pegs, the largest hops twice, and between its hops they go one forward.
//!
//! ```text
//! one(n) = two(n-1) + 1 + two(n-1)                     1, 5, 15
//! two(n) = two(n-1) + 1 + one(n-1) + 1 + two(n-1)      2, 7, 21
//! ```
//!
//! Trap: A to C is two pegs forward (2, 7, 21), not one (1, 5, 15).

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count grows less than threefold with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
