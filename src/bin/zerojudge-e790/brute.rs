//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let (disk, from, to) = recursion(words.up_to(14)?, 0, 2)[words.number() - 1];
    line(format!("move {disk} from {} to {}", from + 1, to + 1))
}
