//! Nowcoder NC201839: 牛牛的汉诺塔
//!
//! In the shortest transfer of n disks from A to C, count the moves in each of the six directions,
//! and all moves.
//!
//! - Input: n, 1 to 60.
//! - Output: seven lines such as `A->B:1`, in the order `A->B`, `A->C`, `B->A`, `B->C`, `C->A`,
//!   `C->B` and `SUM`.
//!
//! Idea: dynamic programming (DP) keeps the six counts for a transfer from A to C. With one more
//! disk, the old tower first goes from A to B. That is the old transfer with B and C swapped. Then
//! the new disk moves, and the old tower goes from B to C. That is the old transfer with A and B
//! swapped. This takes O(n).
//!
//! ```text
//! 1 disk:    A->C
//! 2 disks:   A->B (B and C swapped),  A->C (the new disk),  B->C (A and B swapped)
//! ```
//!
//! Trap: making all the moves takes far too long.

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
