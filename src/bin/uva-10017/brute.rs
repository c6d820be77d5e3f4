//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let mut text = "Problem #1\n\n".to_string();
    for stacks in &positions(words.up_to(10)?, 2)[..=words.number()] {
        for (name, stack) in LETTERS.iter().zip(stacks) {
            text += &line(format!("{name}=>   {}", joined(stack, " ")).trim_end())?;
        }
        text += "\n";
    }
    Some(text)
}
