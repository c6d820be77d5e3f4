//! Makes no move if the pile is already sorted.
//!
//! Verdict: wrong answer
//! Report: the puzzle is not solved

use crate::support::numbers;

pub fn main() {
    let numbers = numbers::<usize>();
    let mut pile = numbers[1..].to_vec();
    let mut lines = Vec::new();
    if pile.windows(2).all(|pair| pair[0] > pair[1]) {
        pile.clear();
    }
    while let Some(place) = pile.iter().position(|&disk| disk == pile.len()) {
        let above = pile.len() - 1 - place;
        lines.extend([vec!["1 2"; above], vec!["1 3"], vec!["2 1"; above]].concat());
        pile.remove(place);
    }
    println!("{}", lines.len());
    lines.iter().for_each(|line| println!("{line}"));
}
