//! Codeforces 98D: Help Monks
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_groups(input: &mut Input) -> Result<Vec<usize>> {
    let disks = input.number("the number of disks", 1..=24)?;
    let mut diameters = Vec::new();
    for _ in 0..disks {
        let below = diameters.last().copied().unwrap_or(u32::MAX);
        diameters.push(input.number("a diameter", 1..=below)?);
    }
    Ok(solution::groups_of(&diameters))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::print_moves(&read_groups(input)?, out)?)
}

fn main() {
    run(solve)
}
