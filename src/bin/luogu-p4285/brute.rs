//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(8)?;
    let ranking = [(); 6]
        .map(|()| words.word().as_bytes())
        .map(|name| [0, 1].map(|at| usize::from(name[at] - b'A')));
    let mut stacks = tower(disks, 0, 3);
    let mut landed = None;
    let mut moves = 0;
    while stacks[1..].iter().all(|stack| stack.len() < disks as usize) {
        let [from, to] = ranking
            .into_iter()
            .find(|&[from, to]| Some(from) != landed && is_legal(&stacks, from, to))?;
        (stacks, landed, moves) = (moved(&stacks, from, to), Some(to), moves + 1);
    }
    line(moves)
}
