//! Gives up unless a disk can reach every rod from every other.
//!
//! Verdict: wrong answer
//! Report: found | Epic Fail...

use crate::support::words;

fn count(n: usize, from: usize, to: usize, allows: &dyn Fn(usize, usize) -> bool) -> u64 {
    let spare = 3 - from - to;
    match n {
        0 => 0,
        _ if allows(from, to) => {
            count(n - 1, from, spare, allows) + 1 + count(n - 1, spare, to, allows)
        }
        _ => 2 * count(n - 1, from, to, allows) + count(n - 1, to, from, allows) + 2,
    }
}

pub fn main() {
    for case in words()[1..].chunks(4) {
        let allows = |from: usize, to: usize| case[from].as_bytes()[to] == b'1';
        let reaches =
            |(a, b): (usize, usize)| allows(a, b) || allows(a, 3 - a - b) && allows(3 - a - b, b);
        if [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)].into_iter().all(reaches) {
            println!("{}", count(case[3].parse().unwrap(), 0, 2, &allows));
        } else {
            println!("Epic Fail...");
        }
    }
}
