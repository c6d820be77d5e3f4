//! Reads an empty peg's bottom disk from the case before.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    let mut piles = [[0; 66]; 3];
    for _ in 0..read.number() {
        let disks = read.number();
        for pile in &mut piles {
            for at in 0..read.number() {
                (pile[at], pile[at + 1]) = (read.number(), 0);
            }
        }
        let mut used = [0; 3];
        let [mut from, mut spare, mut to] = [0, 1, 2];
        let occurs = (1..=disks).rev().all(|disk| {
            let (peg, role) =
                if piles[from][used[from]] == disk { (from, &mut to) } else { (to, &mut from) };
            std::mem::swap(role, &mut spare);
            used[peg] += 1;
            piles[peg][used[peg] - 1] == disk
        });
        println!("{occurs}");
    }
}
