//! Luogu P1096: Hanoi 双塔问题
//!
//! <https://www.luogu.com.cn/problem/P1096>
//!
//! A tower has two interchangeable disks of each of n sizes. Count the fewest moves that carry it
//! from A to C.
//!
//! - Also: NOIP 2007 junior.
//! - Input: n, 1 to 200.
//! - Output: the count, with every digit.
//! - Limits: not confirmed.
//!
//! Idea: equal disks travel together, one right after the other. So every move of the ordinary
//! puzzle is made twice: 2 (2^n - 1) moves, found in time quadratic in the digits.
//!
//! Trap: the count outgrows 128 bits. A pair may end in either order; POJ 3601 asks for more.
//!
//! Not confirmed: the limits. Copies give 1 s and 64 or 128 MB.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let sizes = input.number("the number of sizes", 0..=200_000)?;
    let single = Natural::power_of_two(sizes).minus_one();
    writeln!(out, "{}", &single + &single)
}

fn main() {
    run(solve)
}
