//! Keeps only the low 32 bits of k.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{numbers, piles_after};

pub fn main() {
    for case in numbers::<u128>()[1..].chunks(2) {
        for pile in piles_after(case[0], u128::from(case[1] as u32), 3) {
            let line = format!("{} {}", pile.len(), pile.join(" "));
            println!("{}", line.trim_end());
        }
    }
}
