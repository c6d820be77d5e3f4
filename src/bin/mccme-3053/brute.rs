//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let allows = |stacks: &Stacks, from: usize, to| {
        is_legal(stacks, from, to) && (stacks[from].last() != Some(&1) || to != 1)
    };
    let steps = search(&tower(disks, 0, 3), &tower(disks, 2, 3), allows)?;
    Some(lines(&steps, ["1", "2", "3"], |_, disk, from, to| format!("{disk} {from} {to}")))
}
