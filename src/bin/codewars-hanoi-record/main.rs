//! Codewars: Hanoi record
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::solution::{run, Input, Output, Result};

// The site's template is a private function, so it cannot be called from outside its module.
include!("solution.rs");

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=128)?;
    writeln!(out, "{}", hanoi(disks))
}

fn main() {
    run(solve)
}
