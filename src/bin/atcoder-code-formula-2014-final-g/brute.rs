//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Finds a shortest list. The checker must accept it, although ours is longer.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(5)?;
    let start = vec![words.numbers(disks as usize), vec![], vec![]];
    let sorted = tower(disks, 0, 1);
    Some(counted_lines(
        &cheapest(&start, |stacks| stacks.contains(&sorted[0]), |_, _, _| Some(1))?.1,
    ))
}
