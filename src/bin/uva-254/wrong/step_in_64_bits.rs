//! Keeps only the low 64 bits of k.
//!
//! Verdict: wrong answer
//! Report: a number above 64 bits

use crate::support::{numbers, piles_after};

pub fn main() {
    for case in numbers::<u128>().chunks(2).take_while(|case| case[0] > 0) {
        let [a, b, c] = piles_after(case[0], u128::from(case[1] as u64), 3 - case[0] as usize % 2)
            .map(|pile| pile.len());
        println!("{a} {b} {c}");
    }
}
