//! Baekjoon 9942: 하노이의 네 탑
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 1000, until the end of the file.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: one more disk adds 1 move once, then 2 moves twice, then 4 moves three times, as hdu-1207
//! explains. A case takes O(sqrt n).
//!
//! Trap: the answers fit 64 bits, but the terms 2^(n-k) of a DP over every split do not.
//!
//! Not confirmed: the sample.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    // The count for 7388 disks is the last that fits a `u128`.
    let mut left: u128 = input.number("the number of disks", 0..=7388)?;
    let (mut moves, mut k) = (0, 0);
    while left > 0 {
        let run = left.min(k + 1);
        moves += run << k;
        left -= run;
        k += 1;
    }
    writeln!(out, "Case {}: {}", case, moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
