//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let step = words.up_to(1023)?;
    let (disk, from, to) = recursion(words.up_to(10)?, 0, 2)[step as usize - 1];
    line(format!("Case 1: {disk} {} {}", LETTERS[from], LETTERS[to]))
}
