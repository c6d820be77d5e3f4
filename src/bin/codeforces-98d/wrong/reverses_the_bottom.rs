//! Makes the plain transfer.
//!
//! Verdict: wrong answer
//! Report: the disks end in the wrong order

use crate::support::numbers;

fn plain(diameters: &[u32], from: u32, to: u32) -> Vec<String> {
    let Some(bottom) = diameters.first() else { return Vec::new() };
    let (group, upper) =
        diameters.split_at(diameters.partition_point(|diameter| diameter == bottom));
    [
        plain(upper, from, 6 - from - to),
        vec![format!("{from} {to}"); group.len()],
        plain(upper, 6 - from - to, to),
    ]
    .concat()
}

pub fn main() {
    let lines = plain(&numbers()[1..], 1, 3);
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
