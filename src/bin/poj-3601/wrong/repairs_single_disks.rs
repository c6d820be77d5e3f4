//! Moves a group of one twice, too.
//!
//! Verdict: wrong answer
//! Report: expected | 0
//! Report: found | 2

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    while read.has_more() {
        let n = read.number();
        let modulus = read.number();
        let groups = read.list(n);
        let mut any_order = groups[0];
        let mut in_order = 2 * groups[0] - 1;
        for &group in &groups[1..] {
            in_order = (2 * any_order + 2 * group + in_order) % modulus;
            any_order = (2 * any_order + group) % modulus;
        }
        println!("{}", in_order % modulus);
    }
}
