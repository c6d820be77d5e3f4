//! Chooses the peg with the smallest remainder.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering_modulo, Reader};

pub fn main() {
    let mut read = Reader::new();
    let mut pegs = vec![0; read.number()];
    for (peg, height) in (1..).zip(read.list(3)) {
        for disk in read.list(height) {
            pegs[disk - 1] = peg;
        }
    }
    let remainders = (1..=3).map(|goal| (gathering_modulo(&pegs, goal, 1_000_000), goal));
    let (moves, peg) = remainders.min().unwrap();
    println!("{peg}\n{moves}");
}
