//! HDU 1207: 汉诺塔II
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 64, until the end of the file.
//! - Output: one number on each line.
//!
//! Idea: the Frame-Stewart DP of acwing-96 gives these counts. Their differences follow a simple
//! rule: the difference 2^k occurs k + 1 times. So add all equal differences at once, in O(sqrt n).
//!
//! ```text
//! n            1   2   3   4   5   6   7
//! count        1   3   5   9  13  17  25
//! difference   1   2   2   4   4   4   8
//! ```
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
