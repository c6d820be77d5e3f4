//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(format!("Teste 1\n{}\n\n", transfer(words.up_to(7)?, 3).len()))
}
