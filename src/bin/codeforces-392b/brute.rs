//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let prices = words.numbers(9);
    let disks = words.up_to(5)?;
    let cost = |stacks: &Stacks, from, to| {
        is_legal(stacks, from, to).then(|| prices[3 * from + to].into())
    };
    line(cheapest(&tower(disks, 0, 3), |stacks| stacks[2].len() == disks as usize, cost)?.0)
}
