//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(16)?, 0, 2), ["1", "2", "3"], |_, disk, from, to| {
        format!("{disk} {from} {to}")
    }))
}
