//! Leaves the smaller disks on peg 2, and the largest on peg 3.
//!
//! Verdict: wrong answer
//! Report: the list stops early, after 2 moves

use crate::support::numbers;

fn carry(n: u32, from: u32, to: u32) -> Vec<String> {
    if n == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [carry(n - 1, from, spare), vec![format!("[{from},{to}]")], carry(n - 1, spare, to)].concat()
}

pub fn main() {
    let disks: u32 = numbers()[0];
    let mut moves = carry(disks - 1, 1, 2);
    moves.push("[1,3]".to_string());
    println!("[{}]", moves.join(","));
}
