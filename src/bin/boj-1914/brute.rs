//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    match words.up_to(100)? {
        disks @ ..=7 => Some(counted_lines(&transfer(disks, 3))),
        ..=20 => None,
        disks => line(doubled(disks, 1)),
    }
}
