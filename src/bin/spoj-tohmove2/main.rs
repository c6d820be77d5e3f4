//! SPOJ TOHMOVE2: The a-th Hanoi move
//!
//! Name move k of the shortest transfer of n disks from rod A to rod C. Disk 1 is the smallest.
//!
//! - Input: the number of cases, up to 1000, then `n k` for each case, with n from 1 to 50 and k
//!   from 1 to 2^n - 1.
//! - Output: one line for each case: the disk, its source rod and its target rod, such as
//!   `1 : B => C`.
//!
//! Idea: the lowest 1 bit of k names the disk, and the bits above it count that disk's earlier
//! moves. Each disk goes round the rods in one direction. boj-23250 explains this.
//!
//! Trap: the arrow is `=>`.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The rods in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[char; 3]; 2] = [['A', 'C', 'B'], ['A', 'B', 'C']];

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    let disk = step.trailing_zeros() + 1;
    let circle = CIRCLES[(disks - disk) as usize % 2];
    let hops = ((step >> disk) % 3) as usize;
    let (from, to) = (circle[hops], circle[(hops + 1) % 3]);
    writeln!(out, "{} : {} => {}", disk, from, to)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
