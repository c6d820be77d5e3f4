//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Disks are numbered from the bottom, so that equal ones can be told apart.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(5)?;
    let diameters = words.numbers(disks as usize);
    let pile = Vec::from_iter(0..disks);
    let size = |stack: &Vec<u32>| stack.last().map_or(u32::MAX, |&disk| diameters[disk as usize]);
    let fits = |stacks: &Stacks, from: usize, to: usize| size(&stacks[from]) <= size(&stacks[to]);
    Some(counted_lines(&search(
        &vec![pile.clone(), vec![], vec![]],
        &vec![vec![], vec![], pile],
        fits,
    )?))
}
