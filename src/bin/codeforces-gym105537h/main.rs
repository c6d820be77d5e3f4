//! Codeforces gym 105537 H: Hanoi Towers Reloaded
//!
//! Disks may move only between rods 1 and 2, or between rods 2 and 3. Count the fewest moves from
//! one legal position to another, modulo 998244353.
//!
//! - Input: the number of cases, up to 1000. Each is n, then the rod of each disk at the start and
//!   at the goal, the smallest disk first. The n of all cases add up to at most 100000.
//! - Output: one remainder on each line.
//!
//! Idea: all 3^n positions lie on one line, and a position's place on it is a number in base 3, as
//! atcoder-joi2006yo-d explains. The answer is the difference of two such numbers. Their digits
//! tell which is larger, and only then are they reduced. A case takes O(n).
//!
//! Trap: the larger number need not have the larger remainder.

use hanoi::cases::Cases;
use hanoi::peg::Peg;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 998_244_353;

/// The digits of a position's place on the line, the highest first.
fn place(position: Position) -> Vec<u64> {
    let mut digits = Vec::new();
    let mut is_mirrored = false;
    for &rod in position.pegs().iter().rev() {
        let digit = rod as u64;
        digits.push(if is_mirrored { 2 - digit } else { digit });
        is_mirrored ^= rod == Peg::B;
    }
    digits
}

fn remainder(digits: &[u64]) -> u64 {
    let append = |value, digit: &u64| (3 * value + digit) % MODULUS;
    digits.iter().fold(0, append)
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let start = place(Position::read(input, disks)?);
    let goal = place(Position::read(input, disks)?);
    let (low, high) = ((&start).min(&goal), (&start).max(&goal));
    let moves = remainder(high) + MODULUS - remainder(low);
    writeln!(out, "{}", moves % MODULUS)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
