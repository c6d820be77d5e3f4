//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(16)?, 0, 2), LETTERS, |step, disk, from, to| {
        format!("第{step}次移动 Move {disk}: Move from {from} to {to} !")
    }))
}
