//! Kattis towerofnoiha: Tower of noiHa
//!
//! Make the first k moves of the shortest transfer of n disks from rod 1 to rod 3. Then lift the
//! whole pile from rod 1 onto rod 3, even if that puts a large disk on a small one. Count the
//! fewest moves that now give the sorted tower on rod 3. A move is legal if the target rod is
//! empty, or its top disk is larger.
//!
//! - Input: n, 1 to 200000, and on a second line k in binary, from 0 to 2^n - 1.
//! - Output: the number of moves in binary, without leading zeros.
//!
//! Idea: call the bottom disk of the lifted pile X. If X covers no smaller disk, the position is
//! legal, and poj-1920 counts the rest. Otherwise the smaller disks under X are stuck. The other
//! disks that are smaller than X are free.
//!
//! X must leave, to rod 1 or rod 2. For that, the free disks gather on the other of those two rods.
//! They form a puzzle of their own, without the stuck disks. After X has left, the position is
//! legal.
//!
//! ```text
//! n = 5, k = 101 in binary.   before the lift    after the lift
//!                             rod 1: 5 4 1       rod 1:
//!                             rod 2: 2           rod 2: 2
//!                             rod 3: 3           rod 3: 3 5 4 1
//! X is disk 5. Disk 3 is stuck, and disks 1, 2 and 4 are free.
//! ```
//!
//! There is one optional first step: stack the free disks on X, and take the smallest disk on rod 2
//! that is larger than X. Move it to the empty rod 1. Why can that help? That disk must leave rod 2
//! anyway. Later, all smaller disks would have to get out of its way. Now only the free ones do,
//! because the stuck ones are hidden under X.
//!
//! Try with and without this step. With the two rods for X, that makes four plans, and each takes
//! O(n). We have no proof that these four are enough. A search of all moves finds nothing shorter
//! for small n.
//!
//! Trap: the position after the lift may be illegal, and then the usual count is wrong.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let k = input.parse("k in binary, below 2^n", |word| {
        let bits = word.trim_start_matches('0');
        let is_binary = bits.chars().all(|bit| bit == '0' || bit == '1');
        (is_binary && bits.len() <= disks).then(|| bits.to_string())
    })?;
    Ok(solution::answer(disks, &k, out)?)
}

fn main() {
    run(solve)
}
