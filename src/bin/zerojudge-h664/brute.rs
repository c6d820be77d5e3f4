//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(recursion(words.up_to(10)?, 0, 2)[words.number() - 1].0)
}
