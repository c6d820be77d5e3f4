//! Reads a word after every height, also after 0.
//!
//! Verdict: runtime error

use crate::support::{sorting_letters, Reader};

pub fn main() {
    let mut input = Reader::new();
    let piles = [(); 3].map(|()| {
        input.number();
        input.word()
    });
    println!("{}", sorting_letters(piles, |_, _| true));
}
