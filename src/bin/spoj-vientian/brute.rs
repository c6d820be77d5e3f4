//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let rows = [(); 3].map(|()| words.word().as_bytes());
    let disks = words.up_to(5)?;
    let allows = |stacks: &Stacks, from: usize, to: usize| {
        rows[from][to] == b'1' && is_legal(stacks, from, to)
    };
    search(&tower(disks, 0, 3), &tower(disks, 2, 3), allows)
        .map_or(line("Epic Fail..."), |steps| line(steps.len()))
}
