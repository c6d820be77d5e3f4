//! Always gathers the cups on C.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{place_on_line, Reader};

pub fn main() {
    let mut read = Reader::new();
    while let (cups @ 1.., most) = (read.number(), read.number()) {
        let positions = 3usize.pow(cups as u32);
        let fewest = positions - 1 - place_on_line(&read.piles(), positions);
        println!("{}", if fewest <= most { fewest as i64 } else { -1 });
    }
}
