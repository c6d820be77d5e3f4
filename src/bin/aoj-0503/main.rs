//! Aizu 0503: Cup
//!
//! Cups 1 to n stand upside down on the trays A, B and C, with the smallest at the bottom of each
//! pile. A move takes the top cup of a pile to a neighbouring tray, and never onto a larger cup.
//! Count the fewest moves that gather all cups on A or all on C.
//!
//! - Input: cases until `0 0`. Each is `n m` (n from 1 to 15, m from 1 to 15000000), and one line
//!   for each tray: its number of cups, and their sizes in increasing order.
//! - Output: one line for each case: the number of moves, or `-1` if that is more than m.
//!
//! Idea: all 3^n positions lie on one line, and a position's place on it is a number in base 3. The
//! answer is the distance to the nearer end. `src/bin/atcoder-joi2006yo-d/main.rs` explains this.
//!
//! Trap: the cups may gather on A or on C, whichever is quicker.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let cups = input.number("the number of cups", 1..=40)?;
    let most_moves = input.number("the most moves", 0..=u64::MAX)?;
    let position = Position::read_piles(input, cups)?;
    Ok(solution::answer(&position.into_numbers(), most_moves, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
