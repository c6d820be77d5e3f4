//! Baekjoon 8563: Dwubarwne wieże Hanoi
//!
//! Disks 1 to n start on peg A. Count the fewest moves that put all odd disks on B and all even
//! disks on C.
//!
//! - Input: n, 0 to 1000.
//! - Output: the count, with every digit.
//!
//! Idea: put the disks on their goals one by one, from the largest down. Before disk d can move,
//! the smaller disks must go to the spare peg as a tower. That tower takes 2^(d-1) - 1 moves, and
//! disk d makes one more. That is 2^(d-1) moves. A disk that is already on its goal costs nothing.
//!
//! ```text
//! n = 6     the tower is on   the disk's goal   moves
//! disk 6    A                 C                 32     the others go to B
//! disk 5    B                 B                  0
//! disk 4    B                 C                  8     the others go to A
//! disk 3    A                 B                  4     the others go to C
//! disk 2    C                 C                  0
//! disk 1    C                 B                  1     45 in all, or 101101 in binary
//! ```
//!
//! After every three disks, the rest of the tower is back on A, so the pattern "moves, stays,
//! moves" repeats. The answer is the first n digits of 101101101..., read as a binary number.
//!
//! Trap: the answer has up to 301 digits.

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
