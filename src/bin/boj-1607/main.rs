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
//! times. hdu-1207 explains why. Adding up the differences needs no comparison, so the sum can be
//! reduced at every step. It takes O(sqrt n).
//!
//! Trap: do not take the minimum after `% 9901`: 9902 is larger than 5, but its remainder is
//! smaller.
//!
//! Trap: the answer can be 0, as for n = 693.

use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 9901;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut left = u64::from(input.number("the number of disks", 0..=u32::MAX)?);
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
