//! ZeroJudge e790: 倉庫整理
//!
//! Name move k of the shortest transfer of n disks from peg 1 to peg 3. Disk 1 is the smallest. The
//! statement speaks of boxes and warehouses.
//!
//! - Input: `n k`, with n from 1 to 60 and k from 1 to 2^n - 1.
//! - Output: one line such as `move 1 from 3 to 2`.
//!
//! Idea: the lowest 1 bit of k names the disk, and the bits above it count that disk's earlier
//! moves. Each disk goes round the pegs in one direction. boj-23250 explains this.
//!
//! Trap: k needs a 64-bit integer. A double rounds it.

use hanoi::solution::{run, Input, Output, Result};

/// The pegs in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[char; 3]; 2] = [['1', '3', '2'], ['1', '2', '3']];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let step = input.number("the number of the move", 1..=2u128.pow(disks) - 1)?;
    let disk = step.trailing_zeros() + 1;
    let circle = CIRCLES[(disks - disk) as usize % 2];
    let hops = ((step >> disk) % 3) as usize;
    let (from, to) = (circle[hops], circle[(hops + 1) % 3]);
    writeln!(out, "move {} from {} to {}", disk, from, to)
}

fn main() {
    run(solve)
}
