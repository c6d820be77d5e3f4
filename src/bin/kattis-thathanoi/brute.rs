//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = words.piles();
    let disks = Some(stacks.concat().len() as u32).filter(|&disks| disks <= 10)?;
    positions(disks, 2).iter().rev().position(|seen| *seen == stacks).map_or(line("No"), line)
}
