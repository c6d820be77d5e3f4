//! NYOJ 93: 汉诺塔(三)
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=1000)?;
    let mut moves = Vec::new();
    for _ in 0..input.number("the number of moves", 0..=u32::MAX)? {
        let from = input.number("the source peg", 1..=3)?;
        let to = input.number("the target peg", 1..=3)?;
        if from == to {
            return Err(input.error("the two pegs are the same"));
        }
        moves.push((from, to));
    }
    writeln!(out, "{}", if solution::is_legal(disks, &moves) { "legal" } else { "illegal" })
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
