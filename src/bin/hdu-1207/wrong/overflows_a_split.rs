//! Tries every split in signed 64 bits.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    let mut fewest = vec![0i64];
    for n in 1..=64 {
        fewest.push((0..n).map(|k| 2 * fewest[k] + 2i64.pow((n - k) as u32) - 1).min().unwrap());
    }
    numbers::<usize>().iter().for_each(|&n| println!("{}", fewest[n]));
}
