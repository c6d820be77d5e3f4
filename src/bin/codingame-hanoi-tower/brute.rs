//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Decides each character on its own.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(10)? as usize;
    let seen = positions(disks as u32, 2);
    let stacks = &seen[words.number()];
    let character = |level: usize, column: usize| {
        let distance = (column % (2 * disks + 2)).abs_diff(disks);
        match stacks[column / (2 * disks + 2)].get(level) {
            Some(&disk) if distance <= disk as usize => '#',
            None if distance == 0 => '|',
            _ => ' ',
        }
    };
    let row = |level| {
        line(
            String::from_iter((0..6 * disks + 6).map(|column| character(level, column))).trim_end(),
        )
    };
    (0..disks).rev().map(row).chain([line(seen.len() - 1)]).collect()
}
