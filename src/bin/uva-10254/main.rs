//! UVa 10254: The Priest Mathematician
//!
//! Count the fewest moves for n disks on four pegs, with every digit.
//!
//! - Input: values of n, 0 to 10000, until the end of the file.
//! - Output: one number on each line.
//!
//! Idea: this is the Frame-Stewart method. Park some small disks using all four pegs, carry the
//! others on three pegs, and bring the small ones back. With the best split, the count goes 1, 3,
//! 5, 9, 13, 17, 25, and the differences are 1, 2, 2, 4, 4, 4, 8: the difference 2^k occurs k + 1
//! times. `src/bin/hdu-1207/main.rs` explains why. A table keeps the counts up to the largest n so
//! far, with one big addition for each.
//!
//! Trap: 0 is a case, and does not end the input.
//!
//! Trap: the count is too large for 64 bits from n = 1718, and for 128 bits from n = 7389.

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
