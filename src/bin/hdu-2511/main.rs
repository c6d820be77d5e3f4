//! HDU 2511: 汉诺塔 X
//!
//! Name the disk and the pegs of move k in the shortest transfer of n disks from peg 1 to peg 3.
//! Disk 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each case, with n from 1 to 63 and k from 1 to
//!   2^n - 1.
//! - Output: one line for each case: the disk, its source peg and its target peg, such as `2 1 2`.
//!
//! Idea: the lowest 1 bit of k names the disk, and the bits above it count that disk's earlier
//! moves. Each disk goes round the pegs in one direction. boj-23250 explains this.
//!
//! Trap: k needs 64 bits.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The pegs in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[char; 3]; 2] = [['1', '3', '2'], ['1', '2', '3']];

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    let disk = step.trailing_zeros() + 1;
    let circle = CIRCLES[(disks - disk) as usize % 2];
    let hops = ((step >> disk) % 3) as usize;
    writeln!(out, "{} {} {}", disk, circle[hops], circle[(hops + 1) % 3])
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
