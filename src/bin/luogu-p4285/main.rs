//! Luogu P4285: 汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count at most triples with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 1..=80)?;
    let mut ranking = Vec::new();
    while ranking.len() < 6 {
        let what = "a move not yet ranked (AB, AC, BA, BC, CA or CB)";
        let known = |word: &str| MOVES.into_iter().find(|&name| name == word);
        let unranked = |word: &str| known(word).filter(|name| !ranking.contains(name));
        let name = input.parse(what, unranked)?;
        ranking.push(name);
    }
    writeln!(out, "{}", solution::count_moves(disks, &ranking))
}

fn main() {
    run(solve)
}
