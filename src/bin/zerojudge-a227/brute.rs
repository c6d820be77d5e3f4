//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(15)?, 0, 2), LETTERS, |_, disk, from, to| {
        format!("Move ring {disk} from {from} to {to}")
    }))
}
