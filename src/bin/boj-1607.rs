//! Baekjoon 1607: 원숭이 타워
//!
//! <https://www.acmicpc.net/problem/1607>
//!
//! The monkey tower: count the fewest moves for n disks on four pegs, modulo 9901.
//!
//! - Input: n, 1 to 1000000.
//! - Output: the remainder.
//! - Limits: not confirmed.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. That sum needs no comparison, so it can be reduced as it goes, in about
//! sqrt(2n) steps.
//!
//! Trap: a minimum over remainders means nothing. The answer can be 0, as for n = 693.
//!
//! Not confirmed: the Korean title, the bound and the sample; most of the task is inferred from
//! solutions that agree.

use hanoi::many_pegs::four_peg_moves_modulo;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=u32::MAX)?;
    writeln!(out, "{}", four_peg_moves_modulo(disks, 9901))
}

fn main() {
    run(solve)
}
