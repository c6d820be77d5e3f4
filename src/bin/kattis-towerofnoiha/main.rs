//! Kattis towerofnoiha: Tower of noiHa
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let k = input.parse("k in binary, below 2^n", |word| {
        let bits = word.trim_start_matches('0');
        let is_binary = bits.chars().all(|bit| bit == '0' || bit == '1');
        (is_binary && bits.len() <= disks).then(|| bits.to_string())
    })?;
    writeln!(out, "{}", solution::fewest_moves(disks, &k))
}

fn main() {
    run(solve)
}
