//! Keeps k in 32 bits.
//!
//! Verdict: wrong answer
//! Report: 4294967296 33

use crate::support::{letter, nth_move, numbers};

pub fn main() {
    for (case, pair) in (1..).zip(numbers::<u128>().chunks(2).take_while(|pair| pair[0] != 0)) {
        let (disk, from, to) = nth_move(pair[1], (pair[0] as u32).max(1).into());
        println!("Case {case}: {disk} {} {}", letter(from), letter(to));
    }
}
