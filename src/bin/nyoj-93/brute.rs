//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let mut stacks = tower(words.up_to(63)?, 0, 3);
    let mut answer = "legal";
    for _ in 0..words.number() {
        match (words.number() - 1, words.number() - 1) {
            (from, to) if is_legal(&stacks, from, to) => stacks = moved(&stacks, from, to),
            _ => answer = "illegal",
        }
    }
    line(answer)
}
