//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.word().split(',').count() as u32;
    let mut stacks = tower(Some(disks).filter(|&disks| disks <= 7)?, 0, 3);
    for (_, from, to) in transfer(disks, 3) {
        stacks = moved(&stacks, from, to);
    }
    line(format!("[{}]", joined(stacks[2].iter().map(|disk| disk - 1), ",")))
}
