//! Luogu P1573: 栈的操作
//!
//! There are four stacks, and n items of different sizes lie in order on the first. An item may
//! never lie on a smaller one. Count the fewest moves that take them to another, modulo 1000007.
//!
//! - Input: n, up to 2000000000.
//! - Output: the remainder.
//!
//! Idea: this is the Frame-Stewart method. Park some small disks using all four pegs, carry the
//! others on three pegs, and bring the small ones back. With the best split, the count goes 1, 3,
//! 5, 9, 13, 17, 25, and the differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
//! times. `src/bin/hdu-1207/main.rs` explains why. Adding all equal differences at once takes
//! O(sqrt n).
//!
//! Trap: the modulus is 10^6 + 7, not 10^9 + 7.
//!
//! Trap: a step for each disk is too slow.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let items = input.number("the number of items", 0..=u32::MAX)?;
    Ok(solution::answer(items.into(), out)?)
}

fn main() {
    run(solve)
}
