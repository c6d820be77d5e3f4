//! HDU 2064: 汉诺塔III
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=2064>
//!
//! Disks may move only between neighbouring pegs. Count the fewest moves from the left peg to the
//! right one.
//!
//! - Input: values of n, 1 to 35, to the end of the file.
//! - Output: a number a line.
//! - Limits: 1 s, 32 MB.
//!
//! Idea: the largest disk needs two hops, and for each the others must stand on the far peg. So
//! they cross the whole way three times: f(n) = 3 f(n-1) + 2 = 3^n - 1 moves, which pass through
//! every position there is. A case takes constant time.
//!
//! Trap: a double cannot hold 3^34 exactly.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// The largest power of 3 in a `u128`.
const MAX_DISKS: u32 = 80;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
        writeln!(out, "{}", 3u128.pow(disks) - 1)
    })
}

fn main() {
    run(solve)
}
