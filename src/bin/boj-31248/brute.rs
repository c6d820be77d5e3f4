//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let allows = |stacks: &Stacks, from, to| from != 3 && is_legal(stacks, from, to);
    let steps = search(&tower(disks, 0, 4), &tower(disks, 3, 4), allows)?;
    let names = ["A", "B", "C", "D"];
    let moves = steps.iter().map(|&(_, from, to)| format!("{} {}\n", names[from], names[to]));
    Some(line(steps.len())? + &String::from_iter(moves))
}
