//! Luogu P1096: Hanoi 双塔问题
//!
//! A tower has two interchangeable disks of each of n sizes. Count the fewest moves that carry it
//! from A to C.
//!
//! - Input: n, 1 to 200.
//! - Output: the count, with every digit.
//!
//! Idea: equal disks travel together, one right after the other. So every move of the usual puzzle
//! is made twice, and the count is 2 (2^n - 1). A pair may end in either order; poj-3601 does not
//! allow that.
//!
//! Trap: the count is too large even for 128 bits.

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
