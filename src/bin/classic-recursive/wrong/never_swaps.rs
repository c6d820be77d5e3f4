//! Passes the pegs on in the same roles.
//!
//! Verdict: wrong answer
//! Report: puts disk 2 on the smaller disk 1

use crate::support::numbers;

fn carry(n: u32, from: char, to: char) {
    if n > 0 {
        carry(n - 1, from, to);
        println!("{n} {from}->{to}");
        carry(n - 1, from, to);
    }
}

pub fn main() {
    carry(numbers()[0], 'A', 'B');
}
