//! Jutge P93796: Towers of Hanoi
//!
//! Show every position of the shortest transfer of n disks from A to C, the first and the last
//! included. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 10.
//! - Output: a position is three lines such as `A: 2 1`, from the bottom up. An empty peg has
//!   nothing after its colon. A line of twenty `-` stands between two positions.
//!
//! Idea: show the start. Then run the recursion of classic-recursive on three real stacks. In place
//! of printing a move, make it, and print the dashes and the new position.
//!
//! Trap: no dashes follow the last position.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

/// The disks on each peg, from the bottom up.
type Stacks = [Vec<u32>; 3];

fn show(stacks: &Stacks, out: &mut Output) -> Result<()> {
    for (peg, stack) in Peg::ALL.iter().zip(stacks) {
        write!(out, "{}:", peg)?;
        for disk in stack {
            write!(out, " {}", disk)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn carry(n: u32, from: Peg, to: Peg, stacks: &mut Stacks, out: &mut Output) -> Result<()> {
    if n == 0 {
        return Ok(());
    }
    let spare = from.third(to);
    carry(n - 1, from, spare, stacks, out)?;
    stacks[from as usize].pop();
    stacks[to as usize].push(n);
    writeln!(out, "--------------------")?;
    show(stacks, out)?;
    carry(n - 1, spare, to, stacks, out)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    show(&stacks, out)?;
    carry(disks, Peg::A, Peg::C, &mut stacks, out)
}

fn main() {
    run(solve)
}
