//! Carries the tower to the third name.
//!
//! Verdict: wrong answer
//! Report: the tower ends on the wrong peg

use crate::support::{moves, words};

pub fn main() {
    let input = words();
    for (disk, from, to) in moves(input[0].parse().unwrap(), 1, 3) {
        println!("{}->{disk}->{}", input[from], input[to]);
    }
}
