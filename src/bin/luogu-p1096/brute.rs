//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let sizes = words.up_to(200)?;
    if sizes > 4 {
        return line(doubled(sizes, 2));
    }
    let pile: Vec<_> = (1..=sizes).rev().flat_map(|size| [size; 2]).collect();
    let fits = |stacks: &Stacks, from: usize, to: usize| {
        stacks[to].is_empty() || stacks[to].last() >= stacks[from].last()
    };
    line(search(&vec![pile.clone(), vec![], vec![]], &vec![vec![], vec![], pile], fits)?.len())
}
