//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = positions(words.up_to(10)?, 2).swap_remove(words.number());
    let text = |stack: &Vec<u32>| line(joined([stack.len() as u32].iter().chain(stack), " "));
    stacks.iter().map(text).collect()
}
