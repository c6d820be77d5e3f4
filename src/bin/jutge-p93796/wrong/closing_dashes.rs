//! Prints the dashes after every position.
//!
//! Verdict: wrong answer
//! Report: the output must end there

use crate::support::{numbers, piles_after};

pub fn main() {
    let disks = numbers()[0];
    for step in 0..1u128 << disks {
        for (name, pile) in ["A:", "B:", "C:"].iter().zip(piles_after(disks, step, 3)) {
            println!("{}", format!("{name} {}", pile.join(" ")).trim_end());
        }
        println!("{}", "-".repeat(20));
    }
}
