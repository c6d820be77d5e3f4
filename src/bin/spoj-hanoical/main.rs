//! SPOJ HANOICAL: Hanoi Calls
//!
//! Count the fewest moves from one legal position to another.
//!
//! - Input: about 100 cases, until n = 0. Each is n, 1 to 30, then the peg of each disk at the
//!   start and at the goal, the smallest disk first.
//! - Output: one number on each line.
//!
//! Idea: the largest misplaced disk goes straight to its goal, or by way of the third peg. Count
//! both plans, as uva-10795 explains, and print the smaller. That is the true minimum. Some public
//! solutions try only the first plan, and the judge may expect theirs.
//!
//! Trap: the first number belongs to the smallest disk.

use hanoi::cases::Cases;
use hanoi::peg::Peg;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

/// The fewest moves that gather these disks on `goal`.
fn gathering(pegs: &[Peg], mut goal: Peg) -> u128 {
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = 2 * moves + u128::from(peg != goal);
        goal = peg.third(goal);
    }
    moves
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
    let (start, goal) = (start.pegs(), goal.pegs());
    let mut moves = 0;
    if let Some(index) = (0..start.len()).rfind(|&index| start[index] != goal[index]) {
        let (from, to) = (start[index], goal[index]);
        let (start, goal, third) = (&start[..index], &goal[..index], from.third(to));
        let straight = gathering(start, third) + 1 + gathering(goal, third);
        let detour = gathering(start, to) + (1 << index) + 1 + gathering(goal, from);
        moves = straight.min(detour);
    }
    writeln!(out, "{}", moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
