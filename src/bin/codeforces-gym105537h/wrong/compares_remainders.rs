//! Takes the absolute difference of the two remainders.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    for _ in 0..read.number() {
        let n = read.number();
        let step = |(place, mirrored), &rod: &usize| {
            (
                (3 * place + if mirrored { 3 - rod } else { rod - 1 }) % 998_244_353,
                mirrored != (rod == 2),
            )
        };
        let [start, goal] =
            [(); 2].map(|()| read.list(n).iter().rev().fold((0usize, false), step).0);
        println!("{}", start.abs_diff(goal));
    }
}
