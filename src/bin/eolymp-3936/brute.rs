//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = recursion(words.up_to(16)?, 0, 1);
    Some(lines(&steps, ["1", "2", "3"], |_, _, from, to| format!("{from} {to}")))
}
