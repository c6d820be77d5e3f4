//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = transfer_by_neighbours(words.up_to(7)?);
    let moves = lines(&steps, LETTERS, |_, disk, from, to| format!("{disk} : {from}->{to}"));
    line(format!("{moves}{}", steps.len()))
}
