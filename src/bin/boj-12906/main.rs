//! Baekjoon 12906: 새로운 하노이 탑
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

/// The search for more disks would take long.
const MAX_DISKS: usize = 14;

pub fn read_piles(input: &mut Input, most_disks: usize) -> Result<[String; 3]> {
    let mut piles = <[String; 3]>::default();
    let mut room = most_disks;
    for pile in &mut piles {
        let height = input.number("the number of disks on a peg", 0..=room)?;
        if height > 0 {
            *pile = input.parse("one letter (A, B or C) for each disk on the peg", |word| {
                let is_pile =
                    word.len() == height && word.chars().all(|letter| "ABC".contains(letter));
                is_pile.then(|| word.to_string())
            })?;
        }
        room -= height;
    }
    Ok(piles)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let start = read_piles(input, MAX_DISKS)?;
    writeln!(out, "{}", solution::fewest_moves(start))
}

fn main() {
    run(solve)
}
