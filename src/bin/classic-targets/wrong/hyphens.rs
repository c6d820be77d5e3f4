//! Types the arrow with hyphens.
//!
//! Verdict: wrong answer
//! Report: expected `——>`

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (disk, _, to) in moves(numbers()[0], 1, 3) {
        println!("{disk}-->{}", letter(to));
    }
}
