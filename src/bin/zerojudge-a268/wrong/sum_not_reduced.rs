//! Reduces the two halves, but not their sum.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    while let n @ 1.. = read.number() {
        let (start, goal) = (read.list(n), read.list(n));
        let half = |pegs: &[usize], spare: usize| {
            let step = |(moves, goal): (u64, usize), &peg: &usize| {
                (
                    (2 * moves + u64::from(peg != goal)) % 1_000_000_007,
                    (2 * (peg + goal) - 1) % 3 + 1,
                )
            };
            pegs.iter().rev().fold((0, spare), step).0
        };
        let total = |at: usize| {
            half(&start[..at], 6 - start[at] - goal[at])
                + 1
                + half(&goal[..at], 6 - start[at] - goal[at])
        };
        println!("{}", (0..n).rfind(|&at| start[at] != goal[at]).map_or(0, total));
    }
}
