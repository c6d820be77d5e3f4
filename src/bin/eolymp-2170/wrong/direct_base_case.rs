//! Moves a single disk straight across.
//!
//! Verdict: wrong answer
//! Report: a disk may move only to a neighbouring peg

use crate::support::numbers;

fn cross(n: u32, from: u32, to: u32) {
    if n == 1 {
        return println!("1 {from} {to}");
    }
    cross(n - 1, from, to);
    println!("{n} {from} 2");
    cross(n - 1, to, from);
    println!("{n} 2 {to}");
    cross(n - 1, from, to);
}

pub fn main() {
    cross(numbers()[0], 1, 3);
}
