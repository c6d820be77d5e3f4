//! Never takes a disk from the peg of its own letter.
//!
//! Verdict: wrong answer

use crate::support::{letter, sorting_letters, Reader};

pub fn main() {
    let mut input = Reader::new();
    let piles = [(); 3].map(|()| if input.number() > 0 { input.word() } else { String::new() });
    println!("{}", sorting_letters(piles, |disk, from| disk != letter(from)));
}
