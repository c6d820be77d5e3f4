//! Timus 2029: Towers of Hanoi Strike Back
//!
//! All n disks start on peg A. Count the fewest moves that reach a given legal position.
//!
//! - Input: n, 1 to 50, then one word of n letters: the peg of each disk, the smallest first.
//! - Output: the number of moves. The statement keeps `-1` for a position that cannot be reached.
//!
//! Idea: every move can be undone, so count the way back: gather the disks on A, from the largest
//! down. If disk d is not on its goal, the smaller disks must first gather on the spare peg, so
//! that peg is their goal. Then disk d makes one move, and the tower of d - 1 disks follows in
//! 2^(d-1) - 1. That is 2^(d-1) moves. poj-1920 has an example.
//!
//! Every position can be reached, so `-1` is never the answer.
//!
//! Trap: the position need not be on the way of any whole transfer, unlike in timus-1054.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let peg = |letter| "ABC".find(letter).map(|index| Peg::ALL[index]);
    let pegs = input.parse("one letter (A, B or C) for each disk", |word| {
        let pegs: Option<Vec<Peg>> = word.chars().map(peg).collect();
        pegs.filter(|pegs| pegs.len() == disks)
    })?;
    let mut goal = Peg::A;
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = 2 * moves + u128::from(peg != goal);
        goal = peg.third(goal);
    }
    writeln!(out, "{}", moves)
}

fn main() {
    run(solve)
}
