//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let (_, from, to) = transfer(words.up_to(7)?, 3)[words.number() - 1];
    line(format!("[{},{}]", from + 1, to + 1))
}
