//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    line(shortest_moving_once(&words.position(disks, 3), &words.position(disks, 3)).len())
}
