//! Takes the absolute difference of the two remainders.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{place_on_line, Reader};

pub fn main() {
    let mut read = Reader::new();
    for _ in 0..read.number() {
        let n = read.number();
        let (mut start, mut goal) = (read.list(n), read.list(n));
        start.reverse();
        goal.reverse();
        let [start, goal] = [start, goal].map(|rods| place_on_line(&rods, 998_244_353));
        println!("{}", start.abs_diff(goal));
    }
}
