//! HackerRank gena: Gena Playing Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=12)?;
    let mut rod_of = Vec::new();
    for disk in 1..=disks {
        rod_of.push(input.number(format_args!("the rod of disk {}", disk), 1..=4)?);
    }
    writeln!(out, "{}", solution::fewest_moves(&rod_of))
}

fn main() {
    run(solve)
}
