//! Sends disk 1 round A, C, B for every n.
//!
//! Verdict: wrong answer
//! Report: Input: 2
//! Report: legal, but the tower ends on the wrong peg

use crate::support::{letter, numbers};

pub fn main() {
    for k in 1..1usize << numbers::<u32>()[0] {
        let (from, to) = ((k & (k - 1)) % 3 + 1, ((k | (k - 1)) + 1) % 3 + 1);
        println!("{} {}->{}", k.trailing_zeros() + 1, letter(from), letter(to));
    }
}
