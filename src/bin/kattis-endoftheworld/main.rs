//! Kattis endoftheworld: The End of the World
//!
//! The monks make the shortest transfer from peg A to peg B. Given a position on their way, count
//! the moves that are left.
//!
//! - Input: one line for each case, with 1 to 63 letters: the peg of each disk, the smallest first.
//!   A line `X` ends the input.
//! - Output: one number on each line.
//!
//! Idea: gather the disks on B, from the largest down. If disk d is not on its goal, the smaller
//! disks must first gather on the spare peg, so that peg is their goal. Then disk d makes one move,
//! and the tower of d - 1 disks follows in 2^(d-1) - 1. That is 2^(d-1) moves. poj-1920 has an
//! example.
//!
//! Trap: the goal is B, not C.

use hanoi::cases::Cases;
use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

/// The closing `X` gives no pegs.
fn pegs(word: &str) -> Option<Vec<Peg>> {
    let peg = |letter| "ABC".find(letter).map(|index| Peg::ALL[index]);
    match word {
        "X" => Some(Vec::new()),
        _ if word.len() > 127 => None,
        _ => word.chars().map(peg).collect(),
    }
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let pegs = input.parse("up to 127 letters A, B and C, or X to stop", pegs)?;
    if pegs.is_empty() {
        input.close();
        return Ok(());
    }
    let mut goal = Peg::B;
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = 2 * moves + u128::from(peg != goal);
        goal = peg.third(goal);
    }
    writeln!(out, "{}", moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
