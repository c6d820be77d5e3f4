//! Carries the tower to peg 3.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{numbers, piles_after};

pub fn main() {
    for case in numbers()[1..].chunks(2) {
        for (peg, pile) in (1..).zip(piles_after(case[0], case[1], 3)) {
            println!("{peg}: {}", pile.join("|"));
        }
    }
}
