//! Baekjoon 23250: 하노이 탑 K
//!
//! Name move k of the shortest transfer of n disks from peg 1 to peg 3.
//!
//! - Input: `n k`, with n up to 60 and k from 1 to 2^n - 1.
//! - Output: the source peg and the target peg, such as `2 3`.
//!
//! Idea: write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k
//! ends in 100, and so on. So the lowest 1 bit tells which disk moves. The bits above it count how
//! often that disk has moved before.
//!
//! Think of the pegs as a circle. When a disk moves from X to Y, the next smaller one moves from X
//! to the spare peg, and then to Y. That is two steps round the circle, in the other direction. So
//! each disk keeps one direction, and the directions alternate. Disk n goes 1 -> 3 -> 2 -> 1, and
//! disk n - 1 goes 1 -> 2 -> 3 -> 1. The move is found in O(1).
//!
//! For example, take n = 3 and k = 6, which is 110 in binary. Its lowest 1 is the second bit, so
//! disk 2 moves. Above that bit stands 1, so this disk has moved once before, from 1 to 2. It now
//! goes from 2 to 3.
//!
//! Trap: making k moves takes far too long.
//!
//! Trap: disk 1's direction depends on whether n is even.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    Ok(solution::answer(disks, step, out)?)
}

fn main() {
    run(solve)
}
