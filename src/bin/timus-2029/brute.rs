//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    line(shortest(&tower(disks, 0, 3), &words.letters(7)?).len())
}
