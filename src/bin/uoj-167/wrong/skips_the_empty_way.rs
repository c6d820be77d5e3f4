//! Looks at the goal only after a move.
//!
//! Verdict: wrong answer

use crate::support::{ways_by_length, Reader};

pub fn main() {
    let mut input = Reader::new();
    let (disks, most_moves) = (input.number(), input.number());
    let ways = ways_by_length(&input.list(disks), &input.list(disks), most_moves);
    println!("{}", ways[1..].iter().sum::<u64>() % 998_244_353);
}
