//! Classic: Count
//!
//! Count the fewest moves for n disks, with every digit.
//!
//! - Input: n, 0 to 200000.
//! - Output: one line, such as `需要移动 7 次`.
//!
//! Idea: the smaller disks travel twice and the largest once, so f(n) = 2 f(n-1) + 1. Add one to
//! each side: f(n) + 1 doubles with every disk, so f(n) = 2^n - 1.
//!
//! Trap: a double is exact only up to n = 53, and 64 bits are enough only up to n = 64.

use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The prompt of the textbook exercise. It goes to standard error, and only at a terminal.
    input.prompt("请输入片的个数：");
    let disks = input.number("the number of disks", 0..=200_000)?;
    let moves = Natural::power_of_two(disks).minus_one();
    writeln!(out, "需要移动 {} 次", moves)
}

fn main() {
    run(solve)
}
