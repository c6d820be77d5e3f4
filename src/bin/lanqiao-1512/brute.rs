//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = recursion(words.up_to(14)?, 0, 2);
    let (disk, from, to) = steps[words.number() - 1];
    line(format!("#{disk}: {}->{}\n{}", LETTERS[from], LETTERS[to], steps.len()))
}
