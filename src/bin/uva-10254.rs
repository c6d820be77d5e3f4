//! UVa 10254: The Priest Mathematician
//!
//! <https://onlinejudge.org/external/102/10254.pdf>
//!
//! Count the fewest moves for n disks on four pegs, with every digit.
//!
//! - Input: values of n, 0 to 10000, to the end of the file.
//! - Output: a number a line.
//! - Limits: not confirmed.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. Keep the counts up to the largest n seen, at one big addition each; a
//! query is then a look-up.
//!
//! Trap: 0 is a case, not the end. The count outgrows 64 bits at n = 1718 and 128 bits at
//! n = 7389.
//!
//! Not confirmed: the address.

use hanoi::cases::Cases;
use hanoi::many_pegs::runs;
use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

const MAX_DISKS: u32 = 100_000;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut steps = (0..)
        .zip(runs(MAX_DISKS))
        .flat_map(|(k, length)| vec![Natural::power_of_two(k); length as usize]);
    let mut counts = vec![Natural::from(0)];
    Cases::UntilEnd.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_DISKS)? as usize;
        for step in steps.by_ref().take((disks + 1).saturating_sub(counts.len())) {
            counts.push(&counts[counts.len() - 1] + &step);
        }
        writeln!(out, "{}", counts[disks])
    })
}

fn main() {
    run(solve)
}
