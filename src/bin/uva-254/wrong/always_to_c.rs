//! Carries every tower to C.
//!
//! Verdict: wrong answer
//! Report: 1 1
//! Report: 0 1 0

use crate::support::{numbers, piles_after};

pub fn main() {
    for case in numbers().chunks(2).take_while(|case| case[0] > 0) {
        let [a, b, c] = piles_after(case[0], case[1], 3).map(|pile| pile.len());
        println!("{a} {b} {c}");
    }
}
