//! Baekjoon 8563: Dwubarwne wieże Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=10_000)?;
    let mut moves = Natural::from(0);
    for &bit in [1, 0, 1].iter().cycle().take(disks) {
        moves = &(&moves + &moves) + &Natural::from(bit);
    }
    writeln!(out, "{}", moves)
}

fn main() {
    run(solve)
}
