//! HDU 1997: 汉诺塔VII
//!
//! Does a legal position occur in the shortest transfer from A to C? Its first and last positions
//! count.
//!
//! - Input: the number of cases. Each is n, up to 64, and one line for each peg: its number of
//!   disks, then those disks from the bottom up.
//! - Output: `true` or `false`, one line for each case.
//!
//! Idea: go from the largest disk down. It must be on the start peg or on the goal peg, and that
//! tells which transfer the smaller disks are in. `src/bin/timus-1054/main.rs` explains this. A
//! case takes O(n).
//!
//! Trap: an empty peg is just `0`, and has no bottom disk. An array may still hold one from the
//! case before.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let piles = Piles::read(input, disks)?;
    let position = piles.position(input, disks)?;
    piles.check_order()?;
    Ok(solution::answer(&position.into_numbers(), out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
