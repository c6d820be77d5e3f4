//! Codeforces 98D: Help Monks
//!
//! Disks with equal diameters may lie on each other either way. Carry the tower from pillar 1 to
//! pillar 3 in the fewest moves. All disks must end in their original order, equal ones too.
//!
//! - Input: n, 1 to 20, then n diameters from the bottom up. They never increase.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any shortest list is
//!   accepted.
//!
//! Idea: poj-3601 counts these moves. A plain transfer moves each group of equal disks in one go.
//! That reverses the bottom group, and keeps the order of the others, because they move an even
//! number of times. So a plain transfer is right when the bottom group has one disk.
//!
//! Otherwise the bottom group must move twice. That takes five steps. The upper tower makes a plain
//! transfer to the goal. The bottom group goes to the spare pillar. The upper tower makes a plain
//! transfer back. The bottom group goes to the goal. Then the upper tower follows, and this time it
//! keeps its order. A group with nothing above it saves a move, because its last disk can go
//! straight.
//!
//! For example, two equal disks take three moves: `1 2`, `1 3` and `2 3`. The plain transfer makes
//! `1 3` twice, and leaves them swapped.
//!
//! Trap: the plain transfer is shorter, but it turns the bottom group upside down.
//!
//! Trap: the usual solution is legal, but it is too long when disks are equal.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_groups(input: &mut Input) -> Result<Vec<usize>> {
    let disks = input.number("the number of disks", 1..=24)?;
    let mut diameters = Vec::new();
    for _ in 0..disks {
        let below = diameters.last().copied().unwrap_or(u32::MAX);
        diameters.push(input.number("a diameter", 1..=below)?);
    }
    Ok(solution::groups_of(&diameters))
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::answer(&read_groups(input)?, out)?)
}

fn main() {
    run(solve)
}
