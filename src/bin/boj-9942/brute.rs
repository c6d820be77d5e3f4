//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(format!("Case 1: {}", four_pegs(words.up_to(1000).filter(|n| n % 10 == 0 || *n < 70)?)))
}
