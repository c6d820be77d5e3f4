//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    let mut seen = vec![tower(disks, 0, 3)];
    for (_, from, to) in transfer(disks, 3) {
        seen.push(moved(&seen[seen.len() - 1], from, to));
    }
    let shown = |stacks: &Stacks| joined(stacks.iter().map(|pile| format!("{pile:?}")), " ");
    line(format!("{:?}", joined(seen.iter().map(shown), "\n")))
}
