//! Holds the count in 32 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 32
//! Report: 32-bit overflow

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    println!("{}", (0..n).fold(0i32, |count, _| 2 * count + 1));
    if n <= 20 {
        print!(
            "{}",
            moves(n, 1, 3).iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>()
        );
    }
}
