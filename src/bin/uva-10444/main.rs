//! UVa 10444: Multi-peg Towers of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_DISKS: usize = 300;
const MAX_PEGS: usize = 30;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let fewest = solution::fewest_moves(MAX_DISKS, MAX_PEGS);
    Cases::UntilEnd.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
        // With three pegs and over 125 disks, the count is too large for the solution.
        let fewest_pegs = match disks {
            0 => 0,
            1..=125 => 3,
            _ => 4,
        };
        let pegs = input.number("the number of pegs", fewest_pegs..=MAX_PEGS)?;
        if pegs == 0 {
            input.close();
            return Ok(());
        }
        writeln!(out, "Case {}: {}", case, fewest[pegs][disks])
    })
}

fn main() {
    run(solve)
}
