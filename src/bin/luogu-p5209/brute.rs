//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// A disk is ten times its size, plus its label. Of the slow cases, it takes only some.
pub fn answer(words: &mut Words) -> Option<String> {
    let sizes = words.up_to(4)?;
    let k = words.number() as u32;
    if sizes * k > 8 {
        return None;
    }
    let goal: Vec<_> = (0..sizes)
        .rev()
        .flat_map(|size| words.numbers(k as usize).into_iter().map(move |label| 10 * size + label))
        .collect();
    let code = goal.iter().fold(0, |code, &disk| 5 * code + u64::from(disk));
    if sizes * k > 4 && code % if sizes * k > 6 { 293 } else { 3 } != 0 {
        return None;
    }
    let start = (0..sizes).rev().flat_map(|size| 10 * size + 1..=10 * size + k).collect();
    let size = |stack: &Vec<u32>| stack.last().map_or(u32::MAX, |disk| disk / 10);
    let fits = |stacks: &Stacks, from: usize, to: usize| size(&stacks[from]) <= size(&stacks[to]);
    line(search(&vec![start, vec![], vec![]], &vec![vec![], vec![], goal], fits)?.len())
}
