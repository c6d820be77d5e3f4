//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let steps = shortest(&tower(disks, 0, 3), &tower(disks, 1, 3));
    Some(lines(&steps, LETTERS, |_, disk, from, to| format!("{disk} {from}->{to}")))
}
