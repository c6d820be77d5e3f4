//! Prints -1 when the answer equals m.
//!
//! Verdict: wrong answer
//! Report: found | -1

use crate::support::{place_on_line, Reader};

pub fn main() {
    let mut read = Reader::new();
    let positions = 3usize.pow(read.number() as u32);
    let most = read.number();
    let place = place_on_line(&read.piles(), positions);
    let fewest = place.min(positions - 1 - place);
    println!("{}", if fewest < most { fewest as i64 } else { -1 });
}
