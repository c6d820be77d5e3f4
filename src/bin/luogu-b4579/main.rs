//! Luogu B4579: 新汉诺塔
//!
//! Disks may move only from A to B, from B to C or from C to A. Count the fewest moves that carry n
//! disks from A to C.
//!
//! - Input: n, 1 to 20.
//! - Output: the count.
//!
//! Idea: count two jobs together: taking a tower one peg forward, and two pegs forward. For one
//! peg, the smaller disks go two forward, the largest hops, and they go two forward again:
//! one(n) = 2 two(n-1) + 1. For two pegs, the largest hops twice, and in between they go one
//! forward: two(n) = 2 two(n-1) + one(n-1) + 2.
//!
//! Trap: A to C is two pegs forward (2, 7, 21), not one (1, 5, 15).
//!
//! Not confirmed: the address, and that Luogu keeps the exam's wording and limits.

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count grows less than threefold with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 0..=80)?;
    let step = |(one, two): (u128, u128), _| (2 * two + 1, 2 * two + one + 2);
    let (_, two_forward) = (0..disks).fold((0, 0), step);
    writeln!(out, "{}", two_forward)
}

fn main() {
    run(solve)
}
