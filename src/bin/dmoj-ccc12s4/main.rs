//! DMOJ ccc12s4: A Coin Game
//!
//! Coins 1 to n lie in a row, one on each of n places. A move takes the top coin of a place to a
//! neighbouring place, which must be empty or have a higher coin on top. Count the fewest moves
//! that leave coin i alone on place i, for every i.
//!
//! - Input: cases until n = 0. Each is n, 1 to 7, and the coins from left to right.
//! - Output: one line for each case: the count, or `IMPOSSIBLE`.
//!
//! Idea: a position is the place of each coin, so there are at most 7^7 = 823,543. Every move can
//! be undone. So one breadth-first search (BFS) from the goal finds the distance of all positions,
//! and a case is a look-up. The table for each n is built when it is first needed.
//!
//! Trap: a row that is already sorted takes 0 moves.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::HashMap;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut tables = HashMap::new();
    Cases::UntilZero.each(input, out, |input, out, _| {
        let coins = input.number("the number of coins", 1..=7)?;
        let mut row = Vec::new();
        for _ in 0..coins {
            let coin = input.number("a coin", 1..=coins)?;
            if row.contains(&coin) {
                return Err(input.error(format!("coin {} is listed twice", coin)));
            }
            row.push(coin);
        }
        Ok(solution::answer(&row, &mut tables, out)?)
    })
}

fn main() {
    run(solve)
}
