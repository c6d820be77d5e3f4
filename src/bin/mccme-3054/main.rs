//! mccme 3054: Сортирующие башни
//!
//! Sorting towers: n disks start on peg 1, and disk 1 is the smallest. Under the usual rules, put
//! the odd disks on peg 2 and the even disks on peg 3.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!   Any legal list of at most 200000 moves is accepted.
//!
//! Idea: settle the disks from the largest down, as in zerojudge-b190. To move a disk, first bring
//! every smaller disk to the spare peg. A disk that is already where it should be costs nothing.
//! For n = 3, disks 1 and 2 go to peg 3, disk 3 goes to peg 2, and then only disk 1 must move
//! again.
//!
//! Trap: n may be odd, so the largest disk does not always go to peg 3.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

/// Takes `disk` to `to`, after clearing its way.
fn bring(disk: usize, to: Peg, pegs: &mut [Peg], out: &mut Output) -> Result<()> {
    let from = pegs[disk - 1];
    if from == to {
        return Ok(());
    }
    for smaller in (1..disk).rev() {
        bring(smaller, from.third(to), pegs, out)?;
    }
    pegs[disk - 1] = to;
    writeln!(out, "{} {} {}", disk, from.number(), to.number())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // With 19 disks, even the shortest list has over 200000 moves.
    let disks = input.number("the number of disks", 0..=18)?;
    let mut pegs = vec![Peg::A; disks];
    for disk in (1..=disks).rev() {
        let goal = if disk % 2 == 1 { Peg::B } else { Peg::C };
        bring(disk, goal, &mut pegs, out)?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
