//! Leaves the rest of a case unread.
//!
//! Verdict: wrong answer
//! Report: the output differs in case 2

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    for _ in 0..read.number() {
        let mut stacks = [vec![], Vec::from_iter((1..=read.number()).rev()), vec![], vec![]];
        let is_legal = (0..read.number()).all(|_| {
            let (from, to) = (read.number() % 4, read.number() % 4);
            let disk =
                stacks[from].pop().filter(|disk| !stacks[to].iter().any(|below| below < disk));
            stacks[to].extend(disk);
            disk.is_some()
        });
        println!("{}", if is_legal { "legal" } else { "illegal" });
    }
}
