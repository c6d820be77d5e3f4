//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(16)?;
    let names = [(); 3].map(|()| words.word());
    Some(lines(&recursion(disks, 0, 2), names, |_, disk, from, to| format!("{disk}:{from}->{to}")))
}
