//! Makes the moves until it reaches move k.
//!
//! Verdict: time limit

use crate::support::numbers;

fn carry(n: u64, from: u32, to: u32, left: &mut u64) {
    if n > 0 && *left > 0 {
        carry(n - 1, from, 6 - from - to, left);
        if *left == 1 {
            println!("{from} {to}");
        }
        *left = left.saturating_sub(1);
        carry(n - 1, 6 - from - to, to, left);
    }
}

pub fn main() {
    let mut input = numbers();
    carry(input[0], 1, 3, &mut input[1]);
}
