//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    let steps = shortest_moving_once(&words.position(disks, 3), &words.position(disks, 3));
    line(
        lines(&steps, ["a", "b", "c"], |_, disk, from, to| format!("ring {disk} : {from} -> {to}"))
            + &steps.len().to_string(),
    )
}
