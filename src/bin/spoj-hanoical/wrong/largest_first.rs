//! Reads the disks from the largest to the smallest.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering, Reader};

pub fn main() {
    let mut read = Reader::new();
    while let n @ 1.. = read.number() {
        let [start, goal] = [(); 2].map(|()| Vec::from_iter(read.list(n).into_iter().rev()));
        let total = |at: usize| {
            gathering(&start[..at], 6 - start[at] - goal[at])
                + 1
                + gathering(&goal[..at], 6 - start[at] - goal[at])
        };
        println!("{}", (0..n).rfind(|&at| start[at] != goal[at]).map_or(0, total));
    }
}
