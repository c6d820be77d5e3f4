//! Luogu B4579: 新汉诺塔
//!
//! <https://www.luogu.com.cn/problem/B4579>
//!
//! Disks may move only from A to B, from B to C or from C to A. Count the fewest moves that carry
//! n disks from A to C.
//!
//! - Also: GESP September 2026 level 4.
//! - Input: n, 1 to 20.
//! - Output: the count.
//! - Limits: 1 s, 512 MB.
//!
//! Idea: count two jobs together: taking a tower one peg on, and two pegs on. For one, the smaller
//! disks go two on, the largest hops, and they go two on again: one(n) = 2 two(n-1) + 1. For two,
//! the largest hops twice, and they must go one on in between: two(n) = 2 two(n-1) + one(n-1) + 2.
//! The time is linear in n.
//!
//! Trap: A to C is two pegs on (2, 7, 21), not one (1, 5, 15). Luogu P1242 has the same title and
//! another task.
//!
//! Not confirmed: the address, and that Luogu keeps the exam's wording and limits.

use hanoi::solution::{run, Input, Output, Result};

/// The count grows less than threefold a disk, so this many fit a `u128`.
const MAX_DISKS: u32 = 80;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let (_, two_on) = (0..disks).fold((0u128, 0), |(one, two), _| (2 * two + 1, 2 * two + one + 2));
    writeln!(out, "{}", two_on)
}

fn main() {
    run(solve)
}
