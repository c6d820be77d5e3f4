//! Baekjoon 1607: 원숭이 타워
//!
//! Count the fewest moves for n disks on four pegs, modulo 9901.
//!
//! - Input: n, 1 to 1000000.
//! - Output: the remainder.
//!
//! Idea: this is the Frame-Stewart method. Park some small disks using all four pegs, carry the
//! others on three pegs, and bring the small ones back. With the best split, the count goes 1, 3,
//! 5, 9, 13, 17, 25, and the differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
//! times. `src/bin/hdu-1207/main.rs` explains why. Adding up the differences needs no comparison,
//! so we can take the remainder at every step. It takes O(sqrt n).
//!
//! Trap: do not take the minimum after `% 9901`: 9902 is larger than 5, but its remainder is
//! smaller.
//!
//! Trap: the answer can be 0, as for n = 693.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=u32::MAX)?;
    Ok(solution::answer(disks.into(), out)?)
}

fn main() {
    run(solve)
}
