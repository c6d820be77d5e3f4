//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Plays the statement's rule.
pub fn answer(words: &mut Words) -> Option<String> {
    let mut stacks = tower(words.up_to(10)?, 0, 3);
    let mut smallest = 0;
    for step in 1..=words.number() {
        let ahead = (smallest + 1) % 3;
        let behind = (smallest + 2) % 3;
        stacks = match (step % 2, is_legal(&stacks, ahead, behind)) {
            (1, _) => moved(&stacks, std::mem::replace(&mut smallest, ahead), ahead),
            (_, true) => moved(&stacks, ahead, behind),
            (_, false) => moved(&stacks, behind, ahead),
        };
    }
    line(joined(stacks.iter().map(Vec::len), " "))
}
