//! Keeps only the low 32 bits of k.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{nth_move, numbers};

pub fn main() {
    for case in numbers::<u128>()[1..].chunks(2) {
        let (disk, from, to) = nth_move(case[0], u128::from(case[1] as u32).max(1));
        println!("{disk} {from} {to}");
    }
}
