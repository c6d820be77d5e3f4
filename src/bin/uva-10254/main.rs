//! UVa 10254: The Priest Mathematician
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

use hanoi::cases::Cases;
use hanoi::natural::Natural;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut counts = vec![Natural::from(0)];
    let mut k = 0;
    let solve_case = |input: &mut Input, out: &mut Output, _: u64| {
        let disks: usize = input.number("the number of disks", 0..=100_000)?;
        while counts.len() <= disks {
            let difference = Natural::power_of_two(k);
            for _ in 0..k + 1 {
                counts.push(&counts[counts.len() - 1] + &difference);
            }
            k += 1;
        }
        writeln!(out, "{}", counts[disks])
    };
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
