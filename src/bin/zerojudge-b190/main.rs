//! ZeroJudge b190: 97七區資訊學科5(改編)
//!
//! Disks 1 to n start on peg a, and disk 1 is the smallest. In the fewest moves, put the odd disks
//! on peg b and the even disks on peg c.
//!
//! - Input: even values of n, from 2, until the end of the file. We test up to 18.
//! - Output: for each case, one line for each move, such as `ring 1 : a -> b`. Then a line with
//!   their number, such as `共移動了 11 步`.
//!
//! Idea: put the disks on their goals one by one, from the largest down. To move a disk, first
//! bring every smaller disk to the spare peg, again from the largest down. A disk that is already
//! where it should be costs nothing.
//!
//! For n = 2, disk 2 must go to c, so disk 1 first goes to b. That is its own goal, and two moves
//! are enough.
//!
//! Trap: the counter starts again for every case.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(solution::answer(disks, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
