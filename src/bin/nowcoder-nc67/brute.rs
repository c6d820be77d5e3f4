//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = transfer(words.up_to(7)?, 3);
    let moves = lines(&steps, ["left", "mid", "right"], |_, _, from, to| {
        format!("\"move from {from} to {to}\"")
    });
    line(format!("[{}]", joined(moves.lines(), ",")))
}
