//! mccme 3052: Циклические башни
//!
//! A disk may go only from peg 1 to 2, from 2 to 3, or from 3 to 1. Carry n disks from peg 1 to peg
//! 3. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!   Any legal list of at most 200000 moves is accepted.
//!
//! Idea: there are two jobs, as in luogu-b4579. To go one peg forward, the smaller disks wait on
//! the spare peg while the largest hops. To go two pegs forward, the largest hops twice. The
//! smaller disks wait on the goal for the first hop, and on the start for the second. This gives
//! the shortest list, with 24,959 moves for n = 10.
//!
//! Trap: from peg 1 to peg 3 is two steps round the cycle, so even one disk takes two moves.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

fn carry(n: u32, from: Peg, to: Peg, out: &mut Output) -> Result<()> {
    if n == 0 {
        return Ok(());
    }
    let spare = from.third(to);
    if to.number() == from.number() % 3 + 1 {
        carry(n - 1, from, spare, out)?;
        writeln!(out, "{} {} {}", n, from.number(), to.number())?;
        carry(n - 1, spare, to, out)
    } else {
        carry(n - 1, from, to, out)?;
        writeln!(out, "{} {} {}", n, from.number(), spare.number())?;
        carry(n - 1, to, from, out)?;
        writeln!(out, "{} {} {}", n, spare.number(), to.number())?;
        carry(n - 1, from, to, out)
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 13 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 0..=12)?;
    carry(disks, Peg::A, Peg::C, out)
}

fn main() {
    run(solve)
}
