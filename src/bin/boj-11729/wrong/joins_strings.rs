//! Copies all its output so far for every move.
//!
//! Verdict: time limit

use crate::support::{moves, numbers};

pub fn main() {
    let list = moves(numbers()[0], 1, 3);
    let text =
        list.iter().fold(String::new(), |text, (_, from, to)| format!("{text}{from} {to}\n"));
    print!("{}\n{text}", list.len());
}
