//! ZOJ 2954: Hanoi Tower
//!
//! n disks start on peg 1, and belong on peg 3. Replay a list of moves, and report what happens
//! first: an illegal move, or the finished tower. A move is illegal if its source peg is empty, or
//! if it puts a disk on a smaller one.
//!
//! - Input: the number of cases, up to 55. Each is `n q` (n from 1 to 10, q from 1 to 12000), and q
//!   lines `a b` with two different pegs from 1 to 3.
//! - Output: one line for each case: `-p` if move p is illegal, `p` if move p finishes the tower,
//!   and `0` if neither happens. Moves count from 1.
//!
//! Idea: play the moves on three real stacks, until the verdict is known. The later moves are only
//! read. A move takes O(1).
//!
//! Trap: a whole tower on peg 2 is not a finish.
//!
//! Trap: an illegal move after the finish does not count.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1000)?;
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let mut verdict = 0;
    for step in 1..=input.number("the number of moves", 0..=i32::MAX)? {
        let from = input.number("the source peg", 1..=3)? - 1;
        let to = input.number("the target peg", 1..=3)? - 1;
        let top = |peg: usize| *stacks[peg].last().unwrap_or(&usize::MAX);
        if from == to {
            return Err(input.error("the two pegs are the same"));
        } else if verdict == 0 && top(from) >= top(to) {
            verdict = -step;
        } else if verdict == 0 {
            let disk = stacks[from].pop();
            stacks[to].extend(disk);
            verdict = if stacks[2].len() == disks { step } else { 0 };
        }
    }
    writeln!(out, "{}", verdict)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
