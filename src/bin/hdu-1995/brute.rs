//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(12)?;
    let disk = words.number() as u32;
    line(recursion(disks, 0, 2).iter().filter(|step| step.0 == disk).count())
}
