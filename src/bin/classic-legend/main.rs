//! Classic: The legend
//!
//! The monks of the legend move one disk a second. How long do they need for n disks? A year is
//! 365.25 days.
//!
//! - Input: n, 0 to 127.
//! - Output: two lines, such as `3 moves` and `0 years 0 days 00:00:03`. The words stay plural.
//!
//! Idea: the monks need 2^n - 1 seconds. Division with remainder splits that into years, days and
//! the time of day. The legend's 64 disks take 584.5 billion years.
//!
//! Trap: a year is not a whole number of days. So take the years off first, in seconds.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
