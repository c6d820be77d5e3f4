//! Passes the counter by value.
//!
//! Verdict: wrong answer
//! Report: wrong step number: this is move 2, but it says 1

use crate::support::numbers;

fn carry(n: u32, from: char, to: char, spare: char, step: u32) {
    if n > 0 {
        carry(n - 1, from, spare, to, step);
        println!("{step}: {from}---->{to}");
        carry(n - 1, spare, to, from, step + 1);
    }
}

pub fn main() {
    carry(numbers()[0], 'a', 'c', 'b', 1);
}
