//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// A breadth-first search, in which a move lifts any block that is small enough.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(8)?;
    let block = words.number();
    let mut known = std::collections::HashMap::from([(tower(disks, 0, 3), 0)]);
    let mut queue = std::collections::VecDeque::from([tower(disks, 0, 3)]);
    while let Some(stacks) = queue.pop_front() {
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            for cut in stacks[from].len().saturating_sub(block)..stacks[from].len() {
                let mut next = stacks.clone();
                let lifted = next[from].split_off(cut);
                next[to].extend(lifted);
                if next[to].windows(2).all(|pair| pair[0] > pair[1]) && !known.contains_key(&next) {
                    known.insert(next.clone(), known[&stacks] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    line(known[&tower(disks, 2, 3)])
}
