//! SPOJ VIENTIAN: Tower of Vientiane
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const ROWS: [&str; 8] = ["000", "001", "010", "011", "100", "101", "110", "111"];

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let known = |word: &str| ROWS.into_iter().find(|&row| row == word);
    let mut row = || input.parse("three digits, each 0 or 1", known);
    let allowed = [row()?, row()?, row()?];
    let disks = input.number("the number of disks", 0..=39)?;
    match solution::fewest_moves(allowed, disks) {
        Some(moves) => writeln!(out, "{}", moves),
        None => writeln!(out, "Epic Fail..."),
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
