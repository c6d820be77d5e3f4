//! GeeksforGeeks: Help the Old Man!!!
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let plates = input.number("the number of plates", 1..=63)?;
    let n = input.number("the number of the move", 1..=(1 << plates) - 1)?;
    let [from, to] = solution::shift_pile(plates, n);
    writeln!(out, "[{},{}]", from, to)
}

fn main() {
    run(solve)
}
