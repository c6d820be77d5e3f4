//! Has no base case.
//!
//! Verdict: runtime error
//! Report: overflowed its stack

use crate::support::numbers;

#[allow(unconditional_recursion)]
fn carry(n: i64, from: char, to: char, spare: char) {
    carry(n - 1, from, spare, to);
    println!("{n} {from}->{to}");
    carry(n - 1, spare, to, from);
}

pub fn main() {
    carry(numbers()[0], 'A', 'B', 'C');
}
