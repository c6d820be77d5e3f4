//! Classic: Count
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
