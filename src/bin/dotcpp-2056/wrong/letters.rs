//! Names the pegs with letters.
//!
//! Verdict: wrong answer
//! Report: expected a peg (1, 2 or 3)

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (disk, from, to) in moves(numbers()[0], 1, 3) {
        println!("Move {disk} from {} to {}", letter(from), letter(to));
    }
}
