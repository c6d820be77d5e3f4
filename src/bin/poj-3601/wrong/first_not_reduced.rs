//! Does not reduce the answer for one size.
//!
//! Verdict: wrong answer
//! Report: expected | 0
//! Report: found | 1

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
            if group == 1 {
                in_order = (2 * any_order + 1) % modulus;
            } else {
                in_order = (2 * any_order + 2 * group + in_order) % modulus;
            }
            any_order = (2 * any_order + group) % modulus;
        }
        println!("{in_order}");
    }
}
