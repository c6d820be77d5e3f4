//! Prints the count of plain transfers.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    for _ in 0..read.number() {
        let sizes = read.number();
        let k = read.number();
        read.list(sizes * k);
        println!("{}", k * ((1 << sizes) - 1));
    }
}
