//! Does not reduce the answer for one size.
//!
//! Verdict: wrong answer
//! Report: found
//! Report: 1

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    while read.has_more() {
        let (n, modulus) = (read.number(), read.number());
        let groups = read.list(n);
        let step = |(free, kept), &a: &usize| {
            let repaired = if a == 1 { 2 * free + 1 } else { 2 * free + 2 * a + kept };
            ((2 * free + a) % modulus, repaired % modulus)
        };
        println!("{}", groups[1..].iter().fold((groups[0], 2 * groups[0] - 1), step).1);
    }
}
