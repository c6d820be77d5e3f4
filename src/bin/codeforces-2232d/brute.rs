//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;
use std::collections::{HashSet, VecDeque};

/// A breadth-first search. Its list is a shortest one, although ours may be longer.
pub fn answer(words: &mut Words) -> Option<String> {
    let layers = words.up_to(6)?;
    let above = words.numbers(layers as usize);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(tower(layers, 0, 3), String::new())]);
    while let Some((stacks, moves)) = queue.pop_front() {
        if stacks == tower(layers, 2, 3) {
            return Some(format!("YES\n{}\n{moves}", moves.lines().count()));
        }
        for (from, pile) in stacks.iter().enumerate() {
            for (depth, &layer) in (0..).zip(pile.iter().rev()) {
                let fits = |&to: &usize| to != from && stacks[to].iter().all(|&low| low > layer);
                for to in (0..3).filter(fits).filter(|_| depth == above[layer as usize - 1]) {
                    let mut next = stacks.clone();
                    next[from].retain(|&other| other != layer);
                    next[to].push(layer);
                    if seen.insert(next.clone()) {
                        queue
                            .push_back((next, format!("{moves}{layer} {} {}\n", from + 1, to + 1)));
                    }
                }
            }
        }
    }
    line("NO")
}
