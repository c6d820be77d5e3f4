//! Baekjoon 9942: 하노이의 네 탑
//!
//! <https://www.acmicpc.net/problem/9942>
//!
//! The four towers: count the fewest moves for n disks on four pegs.
//!
//! - Input: values of n, 1 to 1000, to the end of the file.
//! - Output: `Case i: moves`, a line a case.
//! - Limits: 3 s, 128 MB.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. A case takes about sqrt(2n) steps.
//!
//! Trap: the answers fit 64 bits, but the three-peg terms of a minimum over all splits do not.
//!
//! Not confirmed: the Korean title and the sample.

use hanoi::cases::Cases;
use hanoi::many_pegs::{four_peg_moves, MAX_FOUR_PEG_DISKS};
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 0..=MAX_FOUR_PEG_DISKS)?;
        writeln!(out, "Case {}: {}", case, four_peg_moves(disks))
    })
}

fn main() {
    run(solve)
}
