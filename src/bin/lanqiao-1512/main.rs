//! Lanqiao 1512: 汉诺塔
//!
//! Name move k of the shortest transfer of n disks from A to C, and count all its moves. Disk 1 is
//! the smallest.
//!
//! - Input: `n k`, with n below 20 and k from 1 to 2^n - 1.
//! - Output: the move, such as `#2: A->B` for disk 2, then a line with the number of all moves.
//!
//! Idea: the lowest 1 bit of k names the disk, and the bits above it count that disk's earlier
//! moves. Each disk goes round the pegs in one direction. boj-23250 explains this.
//!
//! Trap: the number after `#` is the disk, not k. In the sample, both are 2.

use hanoi::solution::{run, Input, Output, Result};

/// The pegs in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[char; 3]; 2] = [['A', 'C', 'B'], ['A', 'B', 'C']];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let total = 2u128.pow(disks) - 1;
    let step = input.number("the number of the move", 1..=total)?;
    let disk = step.trailing_zeros() + 1;
    let circle = CIRCLES[(disks - disk) as usize % 2];
    let hops = ((step >> disk) % 3) as usize;
    let (from, to) = (circle[hops], circle[(hops + 1) % 3]);
    writeln!(out, "#{}: {}->{}\n{}", disk, from, to, total)
}

fn main() {
    run(solve)
}
