//! A slow twin of the solution. This file is part of the `hanoi` command's tests, not of `main.rs`.

use hanoi_command::twins::*;

/// Searches up to 7 disks. Beyond that, the k-th step size 2^k comes k + 1 times in a row.
pub fn answer(_: &mut Words) -> Option<String> {
    let steps = (0..5).flat_map(|k| vec![1 << k; k + 1]);
    let count = |disks: usize| {
        if disks <= 7 {
            transfer(disks as u32, 4).len()
        } else {
            steps.clone().take(disks).sum()
        }
    };
    (1..=12).map(|disks| line(count(disks))).collect()
}
