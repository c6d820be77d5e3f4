//! Timus 2029: Towers of Hanoi Strike Back
//!
//! All n disks start on peg A. Count the fewest moves that reach a given legal position.
//!
//! - Input: n, 1 to 50, then one word of n letters: the peg of each disk, the smallest first.
//! - Output: the number of moves. The statement asks for `-1` if the position cannot be reached.
//!
//! Idea: every move can be undone, so count the way back: gather the disks on A, from the largest
//! down. If disk d is not on its goal, the smaller disks must first gather on the spare peg, so
//! that peg is their goal. Then disk d makes one move, and the tower of d - 1 disks follows in
//! 2^(d-1) - 1 moves. Together that is 1 + (2^(d-1) - 1) = 2^(d-1) moves.
//! `src/bin/poj-1920/main.rs` has an example.
//!
//! Every position can be reached, so `-1` is never the answer.
//!
//! Trap: the position need not be on the way of any whole transfer, unlike in timus-1054.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let pegs = input.parse("one letter (A, B or C) for each disk", |word| {
        let is_position = word.len() == disks && word.chars().all(|letter| "ABC".contains(letter));
        is_position.then(|| word.to_string())
    })?;
    Ok(solution::answer(&pegs, out)?)
}

fn main() {
    run(solve)
}
