//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let pile = |_| match words.number() {
        0 => Vec::new(),
        _ => words.word().bytes().map(|letter| u32::from(letter - b'A')).collect(),
    };
    let start: Stacks = (0..3).map(pile).collect();
    if start.concat().len() > 7 {
        return None;
    }
    let is_sorted =
        |stacks: &Stacks| (0..).zip(stacks).all(|(peg, pile)| pile.iter().all(|&kind| kind == peg));
    line(cheapest(&start, is_sorted, |_, _, _| Some(1))?.0)
}
