//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Doubles the time on a clock and adds a second, once for each disk.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(127)?;
    let mut years = 0u128;
    let mut seconds = 0;
    for _ in 0..disks {
        (years, seconds) = (2 * years, 2 * seconds + 1);
        if seconds >= 31_557_600 {
            (years, seconds) = (years + 1, seconds - 31_557_600);
        }
    }
    let clock =
        [seconds / 3600 % 24, seconds / 60 % 60, seconds % 60].map(|part| format!("{part:02}"));
    Some(format!(
        "{} moves\n{years} years {} days {}\n",
        doubled(disks, 1),
        seconds / 86_400,
        clock.join(":")
    ))
}
