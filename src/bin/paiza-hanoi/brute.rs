//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = positions(words.up_to(10)?, 2).swap_remove(words.number());
    stacks
        .iter()
        .map(|stack| if stack.is_empty() { line("-") } else { line(joined(stack, " ")) })
        .collect()
}
