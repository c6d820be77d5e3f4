//! Assumes that only the seven smallest disks can move.
//!
//! Verdict: wrong answer

use crate::support::{ways_by_length, Reader};

pub fn main() {
    let mut input = Reader::new();
    let (disks, most_moves) = (input.number(), input.number());
    let (start, goal) = (input.list(disks), input.list(disks));
    let small = disks.min(7);
    if start[small..] != goal[small..] {
        return println!("0");
    }
    let ways = ways_by_length(&start[..small], &goal[..small], most_moves);
    println!("{}", ways.iter().sum::<u64>() % 998_244_353);
}
