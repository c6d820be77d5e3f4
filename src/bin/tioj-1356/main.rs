//! TIOJ 1356: Tower of Hanoi through the middle peg
//!
//! Carry n disks from peg 1 to peg 3 in the fewest moves. No move may go straight between those two
//! pegs.
//!
//! - Input: n, 1 to 10.
//! - Output: one line for each move, numbered from 1, such as `#2 : move the dish from #2 to #3`.
//!
//! Idea: the largest disk needs two hops, and for each hop the others must stand on the far peg.
//! This is the recursion of eolymp-2170, with one counter for all calls.
//!
//! Trap: you cannot just split each forbidden move of the usual solution in two, because peg 2 may
//! hold a smaller disk.

use hanoi::solution::{run, Input, Output, Result};

fn hop(from: char, to: char, step: &mut u64, out: &mut Output) -> Result<()> {
    *step += 1;
    writeln!(out, "#{} : move the dish from #{} to #{}", step, from, to)
}

/// Carries `n` disks from one outer peg to the other.
fn cross(n: u32, from: char, to: char, step: &mut u64, out: &mut Output) -> Result<()> {
    if n > 0 {
        cross(n - 1, from, to, step, out)?;
        hop(from, '2', step, out)?;
        cross(n - 1, to, from, step, out)?;
        hop('2', to, step, out)?;
        cross(n - 1, from, to, step, out)?;
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    cross(disks, '1', '3', &mut 0, out)
}

fn main() {
    run(solve)
}
