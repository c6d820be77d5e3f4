//! Codeforces 2232D: Magical Tiered Cake
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// For each layer, how many must lie above it.
pub fn read_layers(input: &mut Input) -> Result<Vec<usize>> {
    let layers = input.number("the number of layers", 1..=63)?;
    (1..=layers).map(|layer| input.number(format_args!("a_{layer}"), 0..=1_000_000_000)).collect()
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    Ok(solution::print_plan(&read_layers(input)?, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
