//! Codeforces 392B: Tower of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

/// With prices below 2^30, the totals for this many disks fit a `u128`.
const MAX_DISKS: u32 = 90;
const MAX_PRICE: u128 = 1_000_000_000;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut price = [[0; 3]; 3];
    for entry in price.iter_mut().flatten() {
        *entry = input.number("the price of a move", 0..=MAX_PRICE)?;
    }
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    writeln!(out, "{}", solution::least_cost(&price, disks))
}

fn main() {
    run(solve)
}
