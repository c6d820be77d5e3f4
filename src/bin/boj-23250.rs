//! Baekjoon 23250: 하노이 탑 K
//!
//! <https://www.acmicpc.net/problem/23250>
//!
//! Name move k of the shortest transfer of n disks from peg 1 to peg 3.
//!
//! - Input: `n k`, with n up to 60 and k from 1 to 2^n - 1.
//! - Output: where the disk leaves and where it lands, such as `2 3`.
//! - Limits: not confirmed.
//!
//! Idea: write k in binary. Its lowest 1 bit names the disk, and the bits above count how often
//! that disk has moved before. A disk always circles the pegs one way: the largest from start to
//! goal, the next the other way, and so on. So the move takes constant time to find.
//!
//! Trap: k needs 64 bits, and making k moves takes too long. Disk 1's direction depends on whether
//! n is even.
//!
//! Not confirmed: the whole statement, with its Korean title; the task is inferred from solutions
//! that agree.

use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
    let transfer = Transfer { disks, from: Peg::A, to: Peg::C };
    let step = input.number("the number of the move", 1..=transfer.total())?;
    let found = transfer.nth_move(step);
    writeln!(out, "{} {}", found.from.number(), found.to.number())
}

fn main() {
    run(solve)
}
