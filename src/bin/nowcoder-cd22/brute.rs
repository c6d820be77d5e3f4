//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = transfer_by_neighbours(words.up_to(7)?);
    let text = lines(&steps, ["left", "mid", "right"], |_, disk, from, to| {
        format!("Move {disk} from {from} to {to}")
    });
    line(format!("{text}It will move {} steps.", steps.len()))
}
