//! Always takes peg 2 as the spare.
//!
//! Verdict: wrong answer
//! Report: puts disk 2 on the smaller disk 1
//! Report: The pegs before this move

use crate::support::numbers;

fn carry(n: u32, from: u32, to: u32) -> Vec<String> {
    if n == 0 {
        return Vec::new();
    }
    [carry(n - 1, from, 2), vec![format!("[{from},{to}]")], carry(n - 1, 2, to)].concat()
}

pub fn main() {
    println!("[{}]", carry(numbers()[0], 1, 3).join(","));
}
