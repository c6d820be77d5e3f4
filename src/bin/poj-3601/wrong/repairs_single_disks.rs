//! Moves a group of one twice, too.
//!
//! Verdict: wrong answer
//! Report: expected
//! Report: 3

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    while read.has_more() {
        let (n, modulus) = (read.number(), read.number());
        let groups = read.list(n);
        let step = |(free, kept), a: &usize| {
            ((2 * free + a) % modulus, (2 * free + 2 * a + kept) % modulus)
        };
        println!("{}", groups[1..].iter().fold((groups[0], 2 * groups[0] - 1), step).1 % modulus);
    }
}
