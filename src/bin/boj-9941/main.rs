//! Baekjoon 9941: One Move from Towers of Hanoi
//!
//! Name move k of the shortest transfer of n disks from A to C. Disk 1 is the smallest.
//!
//! - Input: lines `k n`, with n from 1 to 60 and k from 1 to 2^n - 1, until `0 0`.
//! - Output: `Case i:`, the disk, its source peg and its target peg, such as `Case 1: 1 A C`.
//!
//! Idea: the lowest 1 bit of k names the disk, and the bits above it count that disk's earlier
//! moves. Each disk goes round the pegs in one direction. boj-23250 explains this.
//!
//! Trap: k comes before n.
//!
//! Trap: k needs 64 bits.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The pegs in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[char; 3]; 2] = [['A', 'C', 'B'], ['A', 'B', 'C']];

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let step = input.number("the number of the move", 1..=2u128.pow(127) - 1)?;
    // Each binary digit of k needs a disk.
    let fewest_disks = 128 - step.leading_zeros();
    let disks = input.number("the number of disks", fewest_disks..=127)?;
    let disk = step.trailing_zeros() + 1;
    let circle = CIRCLES[(disks - disk) as usize % 2];
    let hops = ((step >> disk) % 3) as usize;
    writeln!(out, "Case {}: {} {} {}", case, disk, circle[hops], circle[(hops + 1) % 3])
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
