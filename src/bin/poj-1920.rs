//! POJ 1920: Towers of Hanoi
//!
//! <http://poj.org/problem?id=1920>
//!
//! From a legal position, gather all disks on whichever peg takes the fewest moves.
//!
//! - Also: Baekjoon 2270.
//! - Input: n, 1 to 100000; the numbers of disks on the three pegs; then each pile from the bottom
//!   up.
//! - Output: the peg, and on a second line the number of moves modulo 1000000.
//! - Limits: 1 s, 16 MB.
//!
//! Idea: the largest disk should stay, since moving it alone costs more than gathering all the
//! others. Go down the sizes with its peg as the goal. A disk d that is elsewhere costs 2^(d-1)
//! moves, and makes the third peg the goal of the smaller ones. The time is linear in n.
//!
//! Trap: an empty peg is an empty line, so read tokens. Remainders cannot be compared, and a
//! recursion 100000 deep may not fit the stack.
//!
//! Not confirmed: the sample, that the remainder is not padded, and that Baekjoon 2270, which
//! takes Rust, is the same task.

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u32 = 1_000_000;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let piles = Piles::read_heights_first(input, disks)?;
    let position = piles.position(input, disks)?;
    piles.check_order()?;
    let goal = position.pegs()[disks as usize - 1];
    let powers = std::iter::successors(Some(1), |power| Some(power * 2 % MODULUS));
    let powers: Vec<u32> = powers.take(disks as usize).collect();
    let costs = position.gathering(disks, goal).map(|key| powers[key.disk as usize - 1]);
    writeln!(out, "{}\n{}", goal.number(), costs.fold(0, |sum, cost| (sum + cost) % MODULUS))
}

fn main() {
    run(solve)
}
