//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let row = |(name, stack): (&str, &Vec<u32>)| {
        format!("{name}: {}", joined(stack, " ")).trim_end().to_string() + "\n"
    };
    let text = |stacks: &Stacks| LETTERS.into_iter().zip(stacks).map(row).collect::<String>();
    Some(joined(positions(words.up_to(10)?, 2).iter().map(text), &("-".repeat(20) + "\n")))
}
