//! Codewars: Hanoi record
//!
//! Return the fewest moves that carry a tower from one of three pegs to another. You submit a
//! function, and the site calls it.
//!
//! - Input: the number of disks. The statement has no bound, and our tests go from 1 to 30.
//! - Output: the returned number.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg. So they travel
//! twice, and f(n) = 2 f(n-1) + 1. That gives 0, 1, 3, 7, 15, or 2^n - 1. The result is exact up to
//! 53 disks in JavaScript, 64 in C++ and 128 in Rust.
//!
//! Trap: in a program, `2 ^ n` is not a power. It is the exclusive or of the two numbers.

use hanoi::solution::{run, Input, Output, Result};

// The site's template is a private function, so it cannot be called from outside its module.
include!("solution.rs");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=128)?;
    writeln!(out, "{}", hanoi(disks))
}

fn main() {
    run(solve)
}
