//! HDU 1995: 汉诺塔V
//!
//! How often does disk k move in the shortest transfer of n disks? Disk 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each case, with 1 ≤ k ≤ n ≤ 60.
//! - Output: one number on each line.
//!
//! Idea: disk n moves once. For each move of a disk, the next smaller one must leave before it and
//! follow after it. So the count doubles with each smaller size, and disk k moves 2^(n-k) times.
//! For example, the seven moves of three disks take the disks 1, 2, 1, 3, 1, 2, 1.
//!
//! Trap: the shift itself must be made in 64 bits.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let disk = input.number("the disk", 1..=disks)?;
    Ok(solution::answer(disks, disk, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
