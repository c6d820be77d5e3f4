//! Does not check whether disk 1 is on the spare peg.
//!
//! Verdict: wrong answer
//! Report: expected | -1

use crate::support::numbers;

pub fn main() {
    let mut from = 1;
    let mut to = 2;
    let mut made = 0i64;
    for (index, &peg) in numbers::<u32>()[1..].iter().enumerate().rev() {
        if peg == to {
            (from, made) = (6 - from - to, made + (1 << index));
        } else if peg == from || index == 0 {
            to = 6 - from - to;
        } else {
            return println!("-1");
        }
    }
    println!("{made}");
}
