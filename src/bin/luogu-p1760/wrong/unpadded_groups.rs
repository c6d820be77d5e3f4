//! Prints each group of four digits without its leading zeros.
//!
//! Verdict: wrong answer
//! Report: Input: 29

use crate::support::numbers;

pub fn main() {
    let mut groups = vec![0u32];
    for _ in 0..numbers::<u32>()[0] {
        let mut carry = 1;
        for group in &mut groups {
            (*group, carry) = ((2 * *group + carry) % 10_000, (2 * *group + carry) / 10_000);
        }
        groups.extend((carry > 0).then_some(carry));
    }
    println!("{}", groups.iter().rev().map(u32::to_string).collect::<String>());
}
