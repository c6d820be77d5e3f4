//! Adds in 64 bits, and reduces only at the end.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    let mut from = 1;
    let mut to = 3;
    let mut made = 0u64;
    for &peg in numbers::<u32>()[1..].iter().rev() {
        made = 2 * made + u64::from(peg == to);
        if peg == to {
            from = 6 - from - to;
        } else if peg == from {
            to = 6 - from - to;
        } else {
            return println!("-1");
        }
    }
    println!("{}", made % 1_000_000_007);
}
