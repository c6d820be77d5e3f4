//! HDU 1995: 汉诺塔V
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=1995>
//!
//! How often does disk k move in the shortest transfer of n disks? Disk 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each, with 1 ≤ k ≤ n ≤ 60.
//! - Output: a number a line.
//! - Limits: not confirmed.
//!
//! Idea: disk n moves once. Each move of a disk needs the next smaller one to leave before it and
//! to follow after it, so the count doubles with each size down: 2^(n-k), in constant time.
//!
//! Trap: the shift itself must be made in 64 bits.
//!
//! Not confirmed: the number and the title; the task is from a copy.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::MAX_COUNTED;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let disk = input.number("the disk", 1..=disks)?;
        writeln!(out, "{}", 1u128 << (disks - disk))
    })
}

fn main() {
    run(solve)
}
