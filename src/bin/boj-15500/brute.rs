//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

pub fn answer(words: &mut Words) -> Option<String> {
    // This is a shortest list. The checker must accept it, although ours may be longer.
    let disks = words.up_to(5)?;
    let start = vec![words.numbers(disks as usize), vec![], vec![]];
    Some(counted_lines(&search(&start, &tower(disks, 2, 3), |_, _, _| true)?))
}
