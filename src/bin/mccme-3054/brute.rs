//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let pegs: Vec<_> = (1..=disks).map(|disk| 3 - disk % 2).collect();
    let steps = shortest(&tower(disks, 0, 3), &stacks_of(&pegs, 3));
    Some(lines(&steps, ["1", "2", "3"], |_, disk, from, to| format!("{disk} {from} {to}")))
}
