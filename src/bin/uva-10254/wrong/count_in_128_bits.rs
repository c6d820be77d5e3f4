//! Holds the counts in 128 bits.
//!
//! Verdict: wrong answer
//! Report: 7389

use crate::support::numbers;

pub fn main() {
    let mut counts = vec![0u128];
    for step in (0..142).flat_map(|k| vec![2u128.pow(k); k as usize + 1]) {
        counts.push(counts[counts.len() - 1] + step);
    }
    numbers::<usize>().iter().for_each(|&n| println!("{}", counts[n]));
}
