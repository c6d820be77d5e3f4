//! Treats all disks as different.
//!
//! Verdict: wrong answer
//! Report: legal but too long

use crate::support::{moves, numbers};

pub fn main() {
    let list = moves(numbers()[0], 1, 3);
    println!("{}", list.len());
    list.iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
