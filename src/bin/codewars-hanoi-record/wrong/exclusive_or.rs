//! Takes `^` for a power.
//!
//! Verdict: wrong answer
//! Report: expected | 1
//! Report: found | 2

use crate::support::numbers;

pub fn main() {
    let disks: i32 = numbers()[0];
    println!("{}", (disks ^ 2) - 1);
}
