//! Looks only at the peg of each disk.
//!
//! Verdict: wrong answer
//! Report: expected | No

use crate::support::{gathering, Reader};

pub fn main() {
    let pegs = Reader::new().piles();
    let made = gathering(&pegs, 1);
    let left = gathering(&pegs, 3);
    if made + left == (1 << pegs.len()) - 1 {
        println!("{left}");
    } else {
        println!("No");
    }
}
