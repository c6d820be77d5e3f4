//! Codeforces gym 102297 G: Towers of Hanoi Grid
//!
//! Pegs form an n by n grid. Carry d disks from the top left peg to the bottom right one. A move
//! takes a top disk one peg to the right or one peg down, and never onto a smaller disk. Every peg
//! except those two corners holds at most one disk. Count the fewest moves.
//!
//! - Input: the number of cases, then `d n` for each case, both from 2 to 100.
//! - Output: for case i, a line `Grid #i: moves` or `Grid #i: impossible`, and an empty line.
//!
//! Idea: every disk makes 2 (n - 1) moves, whichever way it takes. The largest disk must arrive
//! first, so all others wait on the grid, and its path must stay free. A path along the edge takes
//! 2n - 1 pegs, which leaves (n - 1)^2 pegs for the others. For example, a 3 by 3 grid has 4
//! waiting places, so up to 5 disks can cross, in 4 moves each.
//!
//! Trap: the largest disk needs no waiting place, so d may be (n - 1)^2 + 1.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000_000)?;
    let side = input.number("the side of the grid", 2..=1_000_000_000)?;
    Ok(solution::answer(case, disks, side, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
