//! DMOJ ccc12s4: A Coin Game
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
        match solution::fewest_moves(&row, &mut tables) {
            Some(moves) => writeln!(out, "{}", moves),
            None => writeln!(out, "IMPOSSIBLE"),
        }
    })
}

fn main() {
    run(solve)
}
