//! Subtracts the modulus only when the sum is above it.
//!
//! Verdict: wrong answer
//! Report: Input: 693

use crate::support::numbers;

pub fn main() {
    let mut left: usize = numbers()[0];
    let mut moves = 0;
    let mut difference = 1;
    let mut times = 1;
    while left > 0 {
        for _ in 0..times.min(left) {
            moves += difference;
            if moves > 9901 {
                moves -= 9901;
            }
        }
        left = left.saturating_sub(times);
        difference = 2 * difference % 9901;
        times += 1;
    }
    println!("{moves}");
}
