//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(10)?;
    let mut stacks = tower(disks, 0, 3);
    for step in 1..=words.up_to(2000)? {
        let (from, to) = (words.number() - 1, words.number() - 1);
        if !is_legal(&stacks, from, to) {
            return line(format!("-{step}"));
        }
        stacks = moved(&stacks, from, to);
        if stacks == tower(disks, 2, 3) {
            return line(step);
        }
    }
    line(0)
}
