//! HDU 1997: 汉诺塔VII
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let piles = Piles::read(input, disks)?;
    let position = piles.position(input, disks)?;
    piles.check_order()?;
    writeln!(out, "{}", solution::is_on_the_way(&position.into_numbers()))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
