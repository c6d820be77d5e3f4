//! Luogu P1096: Hanoi 双塔问题
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
