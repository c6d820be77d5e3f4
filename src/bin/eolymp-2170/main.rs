//! Eolymp 2170: Repair in Hanoi
//!
//! Carry n disks from peg 1 to peg 3 with no move straight between those two. Disk 1 is the
//! smallest.
//!
//! - Input: n, 1 to 7.
//! - Output: one line for each move: the disk, its source peg and its target peg, such as `1 1 2`.
//!
//! Idea: the largest disk needs two hops, and for each hop the others must stand on the far peg. So
//! the recursion has three calls, and makes 3^n - 1 moves, as in hdu-2064.
//!
//! ```text
//! n = 2:   disk 1 crosses to peg 3,   disk 2 hops to peg 2,   disk 1 crosses back,
//!          disk 2 hops to peg 3,      disk 1 crosses again:   2 + 1 + 2 + 1 + 2 = 8 moves
//! ```
//!
//! Trap: even a single disk takes two moves.

use hanoi::solution::{run, Input, Output, Result};

/// Carries `n` disks from one outer peg to the other.
fn cross(n: u32, from: char, to: char, out: &mut Output) -> Result<()> {
    if n > 0 {
        cross(n - 1, from, to, out)?;
        writeln!(out, "{} {} 2", n, from)?;
        cross(n - 1, to, from, out)?;
        writeln!(out, "{} 2 {}", n, to)?;
        cross(n - 1, from, to, out)?;
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    cross(disks, '1', '3', out)
}

fn main() {
    run(solve)
}
