//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&transfer_by_neighbours(words.up_to(7)?), ["1", "2", "3"], |step, _, from, to| {
        format!("#{step} : move the dish from #{from} to #{to}")
    }))
}
