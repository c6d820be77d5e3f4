//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line((0..words.up_to(200_000)?).fold(0, |moves, _| (2 * moves + 1) % 1_000_000))
}
