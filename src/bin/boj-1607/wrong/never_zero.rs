//! Subtracts the modulus only when the sum is above it.
//!
//! Verdict: wrong answer
//! Report: Input: 693

use crate::support::numbers;

pub fn main() {
    let steps = std::iter::successors(Some(1), |step| Some(2 * step % 9901))
        .zip(1..)
        .flat_map(|(step, run)| vec![step; run]);
    println!(
        "{}",
        steps.take(numbers()[0]).fold(0, |sum, step| if sum + step > 9901 {
            sum + step - 9901
        } else {
            sum + step
        })
    );
}
