//! Codeforces gym 105760 H: Lots of Towers of Hanoi
//!
//! There are k pegs, which the statement calls towers. Carry k (k - 1) / 2 disks from tower s to
//! tower e, under the usual rules.
//!
//! - Input: `k s e`, with k from 3 to 1000, and s and e two different towers from 1 to k.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any legal list of at
//!   most 2 (k - 1)^2 moves is accepted.
//!
//! Idea: with b - 1 empty towers besides its target, a block of b disks moves in 2b - 1 moves:
//! spread it out, move its largest disk, and collect it again. Park blocks of k - 1, k - 2, ..., 2
//! disks, each on a tower of its own. Every block uses up one tower, and the next block needs one
//! fewer.
//!
//! Then move the last disk to e, and bring the blocks back in reverse order. That makes
//! 2 (k - 1)^2 - 1 moves.
//!
//! ```text
//! k = 4, from tower 1 to tower 4:
//! a block of 3 disks goes to tower 2, and a block of 2 disks to tower 3,
//! the last disk goes to tower 4, then the block of 2 disks, then the block of 3
//! ```
//!
//! Trap: the usual solution on three towers is legal, but far too long.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

/// The number of towers, the start and the end.
pub fn read(input: &mut Input) -> Result<[usize; 3]> {
    let towers = input.number("the number of towers", 2..=2000)?;
    let start = input.number("the start tower", 1..=towers)?;
    match input.number("the end tower", 1..=towers)? {
        end if end == start => Err(input.error("the two towers are the same")),
        end => Ok([towers, start, end]),
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let [towers, start, end] = read(input)?;
    Ok(solution::answer(towers, start, end, out)?)
}

fn main() {
    run(solve)
}
