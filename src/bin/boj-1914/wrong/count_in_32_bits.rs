//! Holds the count in 32 bits.
//!
//! Verdict: wrong answer
//! Report: Input: 32
//! Report: 32-bit integer

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    let mut count: i32 = 0;
    for _ in 0..n {
        count = 2 * count + 1;
    }
    let mut text = format!("{count}\n");
    if n <= 20 {
        for (_, from, to) in moves(n, 1, 3) {
            text += &format!("{from} {to}\n");
        }
    }
    print!("{text}");
}
