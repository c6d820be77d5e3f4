//! Tries every split in unsigned 64 bits.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    let mut fewest = vec![0u64];
    for n in 1..=1000 {
        fewest.push((0..n).map(|k| 2 * fewest[k] + 2u64.pow((n - k) as u32) - 1).min().unwrap());
    }
    for (case, n) in (1..).zip(numbers::<usize>()) {
        println!("Case {case}: {}", fewest[n]);
    }
}
