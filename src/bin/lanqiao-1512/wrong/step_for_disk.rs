//! Prints k after the `#`.
//!
//! Verdict: wrong answer
//! Report: Input: 2 3
//! Report: #1: B
//! Report: #3: B

use crate::support::{letter, nth_move, numbers};

pub fn main() {
    let input = numbers::<u128>();
    let (_, from, to) = nth_move(input[0], input[1]);
    println!("#{}: {}->{}\n{}", input[1], letter(from), letter(to), (1 << input[0]) - 1);
}
