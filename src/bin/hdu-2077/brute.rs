//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    let allows = |stacks: &Stacks, from: usize, to: usize| {
        let is_onto_climber = stacks[to].len() > 1 && stacks[to].last() == Some(&disks);
        let fits = stacks[from].last() == Some(&disks) || is_legal(stacks, from, to);
        from.abs_diff(to) == 1 && fits && !is_onto_climber
    };
    line(search(&tower(disks, 0, 3), &tower(disks, 2, 3), allows)?.len())
}
