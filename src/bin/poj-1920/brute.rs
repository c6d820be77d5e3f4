//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    let heights = words.numbers(3);
    let stacks: Stacks = heights.iter().map(|&height| words.numbers(height as usize)).collect();
    let (moves, peg) =
        (0..3).map(|peg| (shortest(&stacks, &tower(disks, peg, 3)).len(), peg)).min()?;
    line(format!("{}\n{moves}", peg + 1))
}
