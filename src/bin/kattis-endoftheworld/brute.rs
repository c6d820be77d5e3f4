//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = words.letters(9)?;
    line(positions(stacks.concat().len() as u32, 1).iter().rev().position(|seen| *seen == stacks)?)
}
