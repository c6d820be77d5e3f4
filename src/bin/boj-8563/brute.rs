//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Searches for a few disks. Beyond that, it uses the known closed form 5 * 2^n / 7.
pub fn answer(words: &mut Words) -> Option<String> {
    match words.up_to(125)? {
        disks @ ..=7 => line(
            shortest(
                &tower(disks, 0, 3),
                &stacks_of(&Vec::from_iter((1..=disks).map(|disk| 3 - disk % 2)), 3),
            )
            .len(),
        ),
        disks => line((5u128 << disks) / 7),
    }
}
