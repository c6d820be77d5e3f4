//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Counts the positions that a search for an impossible goal visits.
pub fn answer(words: &mut Words) -> Option<String> {
    let visited = std::cell::Cell::new(0);
    let count = |_: &Stacks| {
        visited.set(visited.get() + 1);
        false
    };
    cheapest(&tower(words.up_to(7)?, 0, 3), count, |stacks, from, to| {
        is_legal(stacks, from, to).then_some(1)
    });
    line(visited.get())
}
