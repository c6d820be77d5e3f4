//! Gathers the disks on C.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering, words};

pub fn main() {
    for word in words().iter().take_while(|word| *word != "X") {
        println!(
            "{}",
            gathering(&Vec::from_iter(word.bytes().map(|letter| usize::from(letter - b'@'))), 3)
        );
    }
}
