//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let towers = words.up_to(4)? as usize;
    let start = words.number();
    let end = words.number();
    let disks = (towers * (towers - 1) / 2) as u32;
    Some(counted_lines(&shortest(&tower(disks, start - 1, towers), &tower(disks, end - 1, towers))))
}
