//! Prints the step twice.
//!
//! Verdict: wrong answer
//! Report: move 3 names disk 3

use crate::support::{letter, moves, numbers};

pub fn main() {
    for (step, (_, from, to)) in (1..).zip(moves(numbers()[0], 1, 3)) {
        println!("第{step}次移动 Move {step}: Move from {} to {} !", letter(from), letter(to));
    }
}
