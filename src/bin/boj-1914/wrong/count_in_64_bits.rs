//! Holds the count in 64 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 65
//! Report: 64-bit overflow

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    println!("{}", (0..n).fold(0u64, |count, _| 2 * count + 1));
    if n <= 20 {
        print!(
            "{}",
            moves(n, 1, 3).iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>()
        );
    }
}
