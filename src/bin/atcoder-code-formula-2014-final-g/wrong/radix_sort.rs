//! Deals the disks by each bit, and gathers them again.
//!
//! Verdict: wrong answer
//! Report: at most 225000 are allowed

use crate::support::numbers;

pub fn main() {
    let mut pile = numbers::<usize>().split_off(1);
    let disks = pile.len();
    let mut lines = Vec::new();
    for bit in 0..usize::BITS - (disks - 1).leading_zeros() {
        lines.extend(pile.iter().rev().map(|disk| ["1 2", "1 3"][(disk - 1) >> bit & 1]));
        pile.sort_by_key(|disk| 1 - ((disk - 1) >> bit & 1));
        lines.extend(pile.iter().map(|disk| ["2 1", "3 1"][(disk - 1) >> bit & 1]));
    }
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
