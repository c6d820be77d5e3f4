//! Sends only the largest disk to D in each round.
//!
//! Verdict: wrong answer

use crate::support::{letter, moves, numbers};

pub fn main() {
    let mut list = Vec::new();
    let mut from = 1;
    for smaller in (0..numbers()[0]).rev() {
        let aside = 3 - from;
        list.extend(moves(smaller, from, aside).into_iter().map(|(_, from, to)| (from, to)));
        list.push((from, 4));
        from = aside;
    }
    println!("{}", list.len());
    list.iter().for_each(|&(from, to)| println!("{} {}", letter(from), letter(to)));
}
