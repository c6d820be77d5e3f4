//! Puts the other disks back on peg 1 after each step.
//!
//! Verdict: wrong answer
//! Report: at most 12345 are allowed

use crate::support::numbers;

pub fn main() {
    let numbers = numbers::<usize>();
    let mut pile = numbers[1..].to_vec();
    let mut lines = Vec::new();
    while let Some(place) = pile.iter().position(|&disk| disk == pile.len()) {
        let above = pile.len() - 1 - place;
        lines.extend([vec!["1 2"; above], vec!["1 3"], vec!["2 1"; above]].concat());
        pile.remove(place);
    }
    println!("{}", lines.len());
    lines.iter().for_each(|line| println!("{line}"));
}
