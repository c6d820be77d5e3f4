//! Runs the loop for every question.
//!
//! Verdict: time limit

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    let (n, operations) = (read.number(), read.number());
    let mut rods = read.list(n);
    for _ in 0..operations {
        let (kind, a, b) = (read.word(), read.number(), read.number());
        let step = |(moves, goal): (u64, usize), &rod: &usize| {
            ((2 * moves + u64::from(rod != goal)) % 998_244_353, (2 * (rod + goal) - 1) % 3 + 1)
        };
        if kind == "c" {
            rods[a - 1] = b;
        } else {
            println!("{}", rods[a - 1..b].iter().rev().fold((0, 1), step).0);
        }
    }
}
