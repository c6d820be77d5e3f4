//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// A disk is ten times its size, plus its place among its equals.
pub fn answer(words: &mut Words) -> Option<String> {
    let sizes = words.up_to(4)?;
    let modulus = words.number();
    let groups = words.numbers(sizes as usize);
    if groups.iter().sum::<u32>() > 5 {
        return None;
    }
    let pile: Vec<_> =
        (0..sizes).rev().flat_map(|size| 10 * size..10 * size + groups[size as usize]).collect();
    let size = |stack: &Vec<u32>| stack.last().map_or(u32::MAX, |disk| disk / 10);
    let fits = |stacks: &Stacks, from: usize, to: usize| size(&stacks[from]) <= size(&stacks[to]);
    line(
        search(&vec![pile.clone(), vec![], vec![]], &vec![vec![], vec![], pile], fits)?.len()
            % modulus,
    )
}
