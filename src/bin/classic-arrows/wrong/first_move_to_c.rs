//! Always starts with a move to C.
//!
//! Verdict: wrong answer
//! Report: Input: 2
//! Report: the tower ends on the wrong peg

use crate::support::{letter, numbers};

pub fn main() {
    for k in 1..1usize << numbers::<u32>()[0] {
        println!("{} --> {}", letter((k & (k - 1)) % 3 + 1), letter(((k | (k - 1)) + 1) % 3 + 1));
    }
}
