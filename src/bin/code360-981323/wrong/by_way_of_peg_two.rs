//! Carries the tower to peg 2, and then on to peg 3.
//!
//! Verdict: wrong answer
//! Report: the list goes on after the end

use crate::support::numbers;

fn carry(n: u32, from: u32, to: u32) -> Vec<String> {
    if n == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [carry(n - 1, from, spare), vec![format!("[{from},{to}]")], carry(n - 1, spare, to)].concat()
}

pub fn main() {
    let disks = numbers()[0];
    println!("[{}]", [carry(disks, 1, 2), carry(disks, 2, 3)].concat().join(","));
}
