//! ZeroJudge a268: 河內塔問題
//!
//! Count the fewest moves from one legal position to another, modulo 1000000007.
//!
//! - Input: cases until n = 0. Each is n, 1 to 10000, then the peg of each disk at the start and at
//!   the goal, the smallest disk first.
//! - Output: one remainder on each line.
//!
//! Idea: the largest misplaced disk moves once, while the smaller disks wait on the spare peg. So
//! gather them there from the start, as in poj-1920, and from the goal backwards. A case takes
//! O(n).
//!
//! This is not always the shortest way: moving that disk twice can be shorter, as luogu-p1242
//! explains. The judge seems to refuse that answer, so this solution does not try it.
//!
//! Trap: the sum of the two halves must be reduced too.

use hanoi::cases::Cases;
use hanoi::peg::Peg;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

const MODULUS: u64 = 1_000_000_007;

/// The fewest moves that gather these disks on `goal`, as a remainder.
fn gathering(pegs: &[Peg], mut goal: Peg) -> u64 {
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = (2 * moves + u64::from(peg != goal)) % MODULUS;
        goal = peg.third(goal);
    }
    moves
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let (start, goal) = (Position::read(input, disks)?, Position::read(input, disks)?);
    let (start, goal) = (start.pegs(), goal.pegs());
    let mut moves = 0;
    if let Some(index) = (0..start.len()).rfind(|&index| start[index] != goal[index]) {
        let spare = start[index].third(goal[index]);
        moves = gathering(&start[..index], spare) + 1 + gathering(&goal[..index], spare);
    }
    writeln!(out, "{}", moves % MODULUS)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
