//! Reads one case.
//!
//! Verdict: wrong answer
//! Report: stops early

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("Move ring {disk} from {} to {}", letter(from), letter(to));
    }
}
