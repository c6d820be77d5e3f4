//! Always uses peg 2 as the spare.
//!
//! Verdict: wrong answer
//! Report: Input: 3
//! Report: line 3: move 2 puts disk 2 on the smaller disk 1

use crate::support::numbers;

fn carry(n: u32, from: u32, to: u32) {
    if n > 0 {
        carry(n - 1, from, 2);
        println!("{from} {to}");
        carry(n - 1, 2, to);
    }
}

pub fn main() {
    let n = numbers()[0];
    println!("{}", (1 << n) - 1);
    carry(n, 1, 3);
}
