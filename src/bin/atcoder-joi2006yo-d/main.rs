//! AtCoder joi2006yo_d: JOI 2006 qualifier, problem 4
//!
//! Cups 1 to n stand upside down on the trays A, B and C, with the smallest at the bottom of each
//! pile. A move takes the top cup of a pile to a neighbouring tray, and never onto a larger cup.
//! Count the fewest moves that gather all cups on A or all on C.
//!
//! - Input: `n m` (n from 1 to 15, m from 1 to 15000000). Then one line for each tray: its number
//!   of cups, and their sizes in increasing order.
//! - Output: the number of moves, or `-1` if that is more than m.
//!
//! Idea: cup 1 acts as the largest disk. With moves between neighbours only, all 3^n positions lie
//! on one line, from all on A to all on C (see hdu-2064). A position's place on that line is a
//! number in base 3.
//!
//! Cup 1 gives the highest digit: 0 on A, 1 on B, 2 on C. While a cup is on B, the later cups
//! travel backwards, so their digits are mirrored: digit d becomes 2 - d. The answer is the
//! distance to the nearer end.
//!
//! ```text
//! place   0  1  2  3  4  5  6  7  8
//! cup 1   A  A  A  B  B  B  C  C  C
//! cup 2   A  B  C  C  B  A  A  B  C
//! ```
//!
//! Trap: an answer of exactly m moves is allowed.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let cups = input.number("the number of cups", 1..=40)?;
    let most_moves = input.number("the most moves", 0..=u64::MAX)?;
    let position = Position::read_piles(input, cups)?;
    Ok(solution::answer(&position.into_numbers(), most_moves, out)?)
}

fn main() {
    run(solve)
}
