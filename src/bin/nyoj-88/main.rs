//! NYOJ 88: 汉诺塔(一)
//!
//! Count the fewest moves for n disks on three pegs, modulo 1000000.
//!
//! - Input: the number of cases, 1 to 19, then one n for each case, 1 to 999999999.
//! - Output: one remainder on each line, without leading zeros.
//!
//! Idea: the count is 2^n - 1, as in beecrowd-2251. Repeated squaring finds the power in O(log n):
//! go through the bits of n from the highest, square for each bit, and double for each 1.
//!
//! Trap: do not pad the answer. For n = 1000 it is `69375`, not `069375`.
//!
//! Trap: the remainders repeat every 12500 disks, but only from n = 6 on.
//!
//! Not confirmed: whether the site still serves this address.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 1_000_000;

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 0..=u64::MAX)?;
    let mut power = 1;
    for bit in (0..64).rev() {
        power = ((power * power) << (disks >> bit & 1)) % MODULUS;
    }
    writeln!(out, "{}", (power + MODULUS - 1) % MODULUS)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
