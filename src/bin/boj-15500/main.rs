//! Baekjoon 15500: 이상한 하노이 탑
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_pile(input: &mut Input) -> Result<Vec<usize>> {
    // With more disks, this method can need over 12345 moves.
    let disks = input.number("the number of disks", 1..=156)?;
    let mut pile = Vec::new();
    for _ in 0..disks {
        let disk = input.number("a disk", 1..=disks)?;
        if pile.contains(&disk) {
            return Err(input.error(format!("disk {} is listed twice", disk)));
        }
        pile.push(disk);
    }
    Ok(pile)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::print_moves(read_pile(input)?, out)?)
}

fn main() {
    run(solve)
}
