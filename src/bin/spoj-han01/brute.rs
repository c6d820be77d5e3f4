//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = positions(words.up_to(9)?, 1).swap_remove(words.number());
    (1..)
        .zip(stacks)
        .map(|(peg, stack)| line(format!("{peg}: {}", joined(stack, "|")).trim_end()))
        .collect()
}
