//! Runs the loop for every question.
//!
//! Verdict: time limit

use crate::support::{gathering_modulo, Reader};

pub fn main() {
    let mut read = Reader::new();
    let n = read.number();
    let operations = read.number();
    let mut rods = read.list(n);
    for _ in 0..operations {
        let kind = read.word();
        let (a, b) = (read.number(), read.number());
        if kind == "c" {
            rods[a - 1] = b;
        } else {
            println!("{}", gathering_modulo(&rods[a - 1..b], 1, 998_244_353));
        }
    }
}
