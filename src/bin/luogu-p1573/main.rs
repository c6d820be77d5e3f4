//! Luogu P1573: 栈的操作
//!
//! There are four stacks, and n items of different sizes lie in order on the first. An item may
//! never lie on a smaller one. Count the fewest moves that take them to another, modulo 1000007.
//!
//! - Input: n, up to 2 × 10^9.
//! - Output: the remainder.
//!
//! Idea: this is the Frame-Stewart method. Park some small disks using all four pegs, carry the
//! others on three pegs, and bring the small ones back. With the best split, the count goes 1, 3,
//! 5, 9, 13, 17, 25, and the differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
//! times. hdu-1207 explains why. Adding all equal differences at once takes O(sqrt n).
//!
//! Trap: the modulus is 10^6 + 7, not 10^9 + 7.
//!
//! Trap: a step for each disk is too slow.

use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 1_000_007;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut left = u64::from(input.number("the number of items", 0..=u32::MAX)?);
    let mut moves = 0;
    let mut step = 1;
    let mut length = 1;
    while left > 0 {
        let run = left.min(length);
        moves = (moves + run * step) % MODULUS;
        left -= run;
        step = 2 * step % MODULUS;
        length += 1;
    }
    writeln!(out, "{}", moves)
}

fn main() {
    run(solve)
}
