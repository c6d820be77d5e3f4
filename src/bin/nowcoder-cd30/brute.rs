//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(10)?;
    let stacks = words.position(disks, 3);
    line(positions(disks, 2).iter().position(|seen| *seen == stacks).map_or(-1, |at| at as i32))
}
