//! HDU 1207: 汉诺塔II
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=1207>
//!
//! Count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 64, to the end of the file.
//! - Output: a number a line.
//! - Limits: not confirmed.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. A case takes about sqrt(2n) steps.
//!
//! Trap: the answers are small, but trying every split meets 2^64 - 1 on the way, and overflows.
//!
//! Not confirmed: HDU's own wording; the task is from copies.

use hanoi::cases::Cases;
use hanoi::many_pegs::{four_peg_moves, MAX_FOUR_PEG_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_FOUR_PEG_DISKS)?;
        writeln!(out, "{}", four_peg_moves(disks))
    })
}

fn main() {
    run(solve)
}
