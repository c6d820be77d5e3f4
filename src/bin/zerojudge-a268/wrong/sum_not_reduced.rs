//! Reduces the two halves, but not their sum.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering_modulo, Reader};

pub fn main() {
    let mut read = Reader::new();
    while let n @ 1.. = read.number() {
        let (start, goal) = (read.list(n), read.list(n));
        let mut moves = 0;
        if let Some(at) = (0..n).rfind(|&at| start[at] != goal[at]) {
            let spare = 6 - start[at] - goal[at];
            let half = |pegs| gathering_modulo(pegs, spare, 1_000_000_007);
            moves = half(&start[..at]) + 1 + half(&goal[..at]);
        }
        println!("{moves}");
    }
}
