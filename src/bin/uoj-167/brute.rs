//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Tries every sequence of moves.
fn sequences(stacks: &Stacks, goal: &Stacks, moves_left: u32) -> u64 {
    let mut count = u64::from(stacks == goal);
    for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        if moves_left > 0 && is_legal(stacks, from, to) {
            count += sequences(&moved(stacks, from, to), goal, moves_left - 1);
        }
    }
    count
}

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(100)?;
    let most_moves = words.up_to(10)?;
    let (start, goal) = (words.position(disks, 3), words.position(disks, 3));
    line(sequences(&start, &goal, most_moves))
}
