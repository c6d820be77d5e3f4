//! Reads the disks from the largest to the smallest.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering, Reader};

pub fn main() {
    let mut read = Reader::new();
    while let n @ 1.. = read.number() {
        let (mut start, mut goal) = (read.list(n), read.list(n));
        start.reverse();
        goal.reverse();
        let mut moves = 0;
        if let Some(at) = (0..n).rfind(|&at| start[at] != goal[at]) {
            let spare = 6 - start[at] - goal[at];
            moves = gathering(&start[..at], spare) + 1 + gathering(&goal[..at], spare);
        }
        println!("{moves}");
    }
}
