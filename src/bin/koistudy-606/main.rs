//! KOISTUDY 606: The Tower of Hanoi II
//!
//! A disk may go only to a neighbouring peg. Carry n disks from A to C in the fewest moves, and
//! then count the moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 12.
//! - Output: one line for each move, such as `1 : A->B`, and then a line with their number.
//!
//! Idea: the largest disk needs two hops, and for each hop the others must stand on the far peg.
//! This is the recursion of eolymp-2170, which makes 3^n - 1 moves.
//!
//! Trap: the count comes last.

use hanoi::solution::{run, Input, Output, Result};

/// Carries `n` disks from one outer peg to the other.
fn cross(n: u32, from: char, to: char, out: &mut Output) -> Result<()> {
    if n > 0 {
        cross(n - 1, from, to, out)?;
        writeln!(out, "{} : {}->B", n, from)?;
        cross(n - 1, to, from, out)?;
        writeln!(out, "{} : B->{}", n, to)?;
        cross(n - 1, from, to, out)?;
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    cross(disks, 'A', 'C', out)?;
    writeln!(out, "{}", 3u64.pow(disks) - 1)
}

fn main() {
    run(solve)
}
