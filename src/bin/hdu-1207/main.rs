//! HDU 1207: 汉诺塔II
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 64, until the end of the file.
//! - Output: one number on each line.
//!
//! Idea: the Frame-Stewart DP of acwing-96 gives 1, 3, 5, 9, 13, 17, 25 and so on. The differences
//! form runs: 1 once, 2 twice, 4 three times. In general, 2^k comes k + 1 times. So add one run at
//! a time, in O(sqrt n).
//!
//! Trap: the answers are small, but a DP over every split meets 2^64 - 1 on the way, and overflows.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    // The count for 7388 disks is the last that fits a `u128`.
    let mut left: u128 = input.number("the number of disks", 0..=7388)?;
    let (mut moves, mut k) = (0, 0);
    while left > 0 {
        let run = left.min(k + 1);
        moves += run << k;
        left -= run;
        k += 1;
    }
    writeln!(out, "{}", moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
