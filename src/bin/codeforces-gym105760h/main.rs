//! Codeforces gym 105760 H: Lots of Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

/// The number of towers, the start and the end.
pub fn read(input: &mut Input) -> Result<[usize; 3]> {
    let towers = input.number("the number of towers", 2..=2000)?;
    let start = input.number("the start tower", 1..=towers)?;
    match input.number("the end tower", 1..=towers)? {
        end if end == start => Err(input.error("the two towers are the same")),
        end => Ok([towers, start, end]),
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let [towers, start, end] = read(input)?;
    Ok(solution::print_moves(towers, start, end, out)?)
}

fn main() {
    run(solve)
}
