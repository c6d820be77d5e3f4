//! Takes the least split among remainders.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    let mut fewest = vec![0u64];
    for n in 1..=numbers::<usize>()[0] {
        fewest.push(
            (1..=n.min(60))
                .map(|rest| (2 * fewest[n - rest] + (1 << rest) - 1) % 9901)
                .min()
                .unwrap(),
        );
    }
    println!("{}", fewest[fewest.len() - 1]);
}
