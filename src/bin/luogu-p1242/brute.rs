//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    words.up_to(6)?;
    let steps = shortest(&words.piles(), &words.piles());
    line(
        lines(&steps, LETTERS, |_, disk, from, to| format!("move {disk} from {from} to {to}"))
            + &steps.len().to_string(),
    )
}
