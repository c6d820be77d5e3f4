//! Prints `->`.
//!
//! Verdict: wrong answer
//! Report: found | 1 : A -> C

use crate::support::{letter, nth_move, numbers};

pub fn main() {
    for case in numbers()[1..].chunks(2) {
        let (disk, from, to) = nth_move(case[0], case[1]);
        println!("{disk} : {} -> {}", letter(from), letter(to));
    }
}
