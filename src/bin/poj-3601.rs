//! POJ 3601: Tower of Hanoi
//!
//! <http://poj.org/problem?id=3601>
//!
//! A tower has a(i) disks of size i, size 1 being the smallest. Equal disks may lie on each other
//! either way, but must end in their first order. Count the fewest moves, modulo m.
//!
//! - Input: cases to the end of the file: `n m` (up to 100 and 10^6), then n counts, 1 to 10^5.
//! - Output: a remainder a line.
//! - Limits: 1 s, 128 MB.
//!
//! Idea: moving a group of equal disks reverses it. Let A count the moves when order is free and B
//! when it is not. A(i) = 2 A(i-1) + a(i), which reverses only the bottom group, as the others
//! move an even number of times. To keep its order that group moves twice, with the smaller ones
//! crossing twice in any order and once in order: B(i) = 2 A(i-1) + 2 a(i) + B(i-1). The top group
//! saves a move, B(1) = 2 a(1) - 1. The time is linear in n.
//!
//! Trap: a group of one needs no repair, so there B(i) = A(i). Reduce the answer for n = 1 too; m
//! can be 1.
//!
//! Not confirmed: whether the judge's data has a case where B(1) needs reducing.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, |input, out, _| {
        let sizes = input.number("the number of sizes", 1..=u32::MAX)?;
        let modulus: u64 = input.number("the modulus", 1..=1_000_000_000_000_000_000)?;
        let (mut any_order, mut in_order) = (0, 0);
        for size in 1..=sizes {
            let what = "the number of disks of a size";
            let group: u64 = input.number(what, 1..=1_000_000_000_000_000_000)?;
            in_order = match (size, group) {
                (1, _) => 2 * group - 1,
                (_, 1) => 2 * any_order + 1,
                _ => 2 * any_order + 2 * group + in_order,
            } % modulus;
            any_order = (2 * any_order + group) % modulus;
        }
        writeln!(out, "{}", in_order)
    })
}

fn main() {
    run(solve)
}
