//! Chooses the peg with the smallest remainder.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    let (mut pegs, heights) = (vec![0; read.number()], read.list(3));
    for (peg, height) in (1..).zip(heights) {
        read.list(height).iter().for_each(|disk| pegs[disk - 1] = peg);
    }
    let step = |(moves, goal): (u32, usize), &peg: &usize| {
        ((2 * moves + u32::from(peg != goal)) % 1_000_000, (2 * (peg + goal) - 1) % 3 + 1)
    };
    let (moves, peg) =
        (1..=3).map(|goal| (pegs.iter().rev().fold((0, goal), step).0, goal)).min().unwrap();
    println!("{peg}\n{moves}");
}
