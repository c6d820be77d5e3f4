//! UVa 10795: A Different Task
//!
//! Count the fewest moves from one legal position to another.
//!
//! - Input: cases until n = 0. Each is n, 1 to 60, then the peg of each disk at the start and at
//!   the goal, the smallest disk first.
//! - Output: `Case i: moves`, one line for each case.
//!
//! Idea: larger disks that are already in place never move. The largest misplaced disk has two
//! plans. It goes straight, while the smaller disks wait on the third peg. Or it goes by way of the
//! third peg, while they cross over as a tower.
//!
//! Before that, the smaller disks are gathered, as in poj-1920. After it, they are spread out,
//! which is gathering played backwards. This solution prints the cheaper plan, in O(n).
//!
//! ```text
//! From `3 3 1` to `1 1 3`, disk 3 must go from peg 1 to peg 3.
//! straight: gather on peg 2 (3), disk 3 (1), spread from peg 2 (3)   7 moves
//! detour:   disk 3 to peg 2 (1), tower to peg 1 (3), disk 3 (1)      5 moves
//! ```
//!
//! The solutions that are known to be accepted use only the first plan. Our C and Python files do
//! the same.
//!
//! Trap: start from the largest misplaced disk, which need not be disk n.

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

fn fewest_moves(start: &[Peg], goal: &[Peg]) -> u128 {
    let smaller = match (0..start.len()).rfind(|&index| start[index] != goal[index]) {
        Some(index) => index,
        None => return 0,
    };
    let (from, to) = (start[smaller], goal[smaller]);
    let (start, goal, third) = (&start[..smaller], &goal[..smaller], from.third(to));
    let straight = gathering(start, third) + 1 + gathering(goal, third);
    let crossing = (1 << smaller) - 1;
    let detour = gathering(start, to) + 1 + crossing + 1 + gathering(goal, from);
    straight.min(detour)
}

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=127)?;
    let start = Position::read(input, disks)?;
    let goal = Position::read(input, disks)?;
    let moves = fewest_moves(start.pegs(), goal.pegs());
    writeln!(out, "Case {}: {}", case, moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
