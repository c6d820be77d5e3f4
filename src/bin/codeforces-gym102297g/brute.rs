//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    let side = words.up_to(3)? as usize;
    let last = side * side - 1;
    let allows = |stacks: &Stacks, from: usize, to: usize| {
        let is_next = to == from + side || to == from + 1 && to % side != 0;
        is_next && is_legal(stacks, from, to) && (to == last || stacks[to].is_empty())
    };
    let steps = search(&tower(disks, 0, last + 1), &tower(disks, last, last + 1), allows);
    Some(format!(
        "Grid #1: {}\n\n",
        steps.map_or("impossible".into(), |steps| steps.len().to_string())
    ))
}
