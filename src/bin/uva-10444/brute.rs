//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Searches the smallest cases. Beyond that, C(k + p - 3, k) disks cost 2^k moves each.
pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(200).filter(|&n| n <= 12 || n % 100 == 0)?;
    let pegs = words.number();
    let run = |k: usize| {
        vec![1u64 << k; (1..=k).fold(1, |count, at| count * (at + pegs - 3) / at).min(200)]
    };
    let moves = if disks <= 4 && pegs <= 6 {
        transfer(disks, pegs).len() as u64
    } else {
        (0..).flat_map(run).take(disks as usize).sum()
    };
    line(format!("Case 1: {moves}"))
}
