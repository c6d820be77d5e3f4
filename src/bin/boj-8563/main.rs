//! Baekjoon 8563: Dwubarwne wieże Hanoi
//!
//! Disks 1 to n start on peg A. Count the fewest moves that put all odd disks on B and all even
//! disks on C.
//!
//! - Input: n, 0 to 1000.
//! - Output: the count, with every digit.
//!
//! Idea: settle the disks from the largest down. If the tower's bottom disk d must leave, the
//! others first go to the third peg, and that costs 2^(d-1) moves in all. After the first disk, the
//! second is already on its goal. The third must leave, and the rest is back on A.
//!
//! So the pattern "moves, stays, moves" repeats. These are the bits of the answer: 101101 in binary
//! is 45, for n = 6.
//!
//! Trap: the answer has up to 301 digits.
//!
//! Not confirmed: the sample, which is from a copy on another judge.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=10_000)?;
    let mut moves = Natural::from(0);
    for &bit in [1, 0, 1].iter().cycle().take(disks) {
        moves = &(&moves + &moves) + &Natural::from(bit);
    }
    writeln!(out, "{}", moves)
}

fn main() {
    run(solve)
}
