//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let mut stacks = positions(disks, 2).swap_remove(usize::from_str_radix(words.word(), 2).ok()?);
    let lifted = std::mem::take(&mut stacks[0]);
    stacks[2].extend(lifted);
    line(format!("{:b}", shortest(&stacks, &tower(disks, 2, 3)).len()))
}
