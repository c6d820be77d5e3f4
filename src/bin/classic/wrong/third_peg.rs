//! Carries the tower to C.
//!
//! Verdict: wrong answer
//! Report: perfect solution to C, but the goal is B

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("{disk} {}->{}", letter(from), letter(to));
    }
}
