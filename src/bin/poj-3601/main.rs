//! POJ 3601: Tower of Hanoi
//!
//! A tower has a(i) disks of size i, size 1 being the smallest. Equal disks may lie on each other
//! either way, but must end in their original order. Count the fewest moves, modulo m.
//!
//! - Input: cases until the end of the file: `n m` (up to 100 and 10^6), then n counts, 1 to 10^5.
//! - Output: one remainder on each line.
//!
//! Idea: moving a group of equal disks reverses it. Let A(i) count the moves for the i smallest
//! sizes when the order is free, and B(i) when it must be kept. A plain transfer reverses only the
//! bottom group, because the others move an even number of times.
//!
//! To keep its order, the bottom group moves twice. The smaller disks then cross twice in any
//! order, and once in order. The top group saves a move, because its last disk can go straight.
//!
//! ```text
//! A(1) = a(1)             A(i) = 2 A(i-1) + a(i)
//! B(1) = 2 a(1) - 1       B(i) = 2 A(i-1) + 2 a(i) + B(i-1)   if a(i) > 1
//!                         B(i) = A(i)                         if a(i) = 1
//! ```
//!
//! For example, two disks of each of two sizes give A(1) = 2, B(1) = 3 and B(2) = 11. This takes
//! O(n).
//!
//! Trap: a group of one disk cannot be out of order, so there B(i) = A(i).
//!
//! Trap: the answer for n = 1 needs its remainder taken too, and m can be 1.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let sizes = input.number("the number of sizes", 1..=u32::MAX)?;
    let modulus = input.number("the modulus", 1..=MAX_VALUE)?;
    let mut tower = solution::Tower::new(modulus);
    for _ in 0..sizes {
        tower.add_group(input.number("the number of disks of a size", 1..=MAX_VALUE)?);
    }
    Ok(tower.answer(out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilEnd.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
