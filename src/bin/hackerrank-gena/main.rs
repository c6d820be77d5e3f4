//! HackerRank gena: Gena Playing Hanoi
//!
//! From any legal position on four rods, count the fewest moves that put every disk on rod 1.
//!
//! - Input: n, 1 to 10, then the rod of each disk, 1 to 4, the smallest disk first.
//! - Output: the count.
//!
//! Idea: a position takes two bits for each disk, so there are 4^n positions. For example, the rods
//! `2 4 1` become the bits 00 11 01: the smallest disk has the lowest bits. Each position is a node
//! of a graph, and each move is an edge.
//!
//! A breadth-first search (BFS) finds the shortest way. This one searches from the start and from
//! the goal at once, which visits far fewer positions. It always grows the smaller frontier, until
//! the two touch.
//!
//! Trap: the start is arbitrary, so the formula for a whole tower on four pegs does not apply.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=12)?;
    let mut rod_of = Vec::new();
    for disk in 1..=disks {
        rod_of.push(input.number(format_args!("the rod of disk {}", disk), 1..=4)?);
    }
    Ok(solution::answer(&rod_of, out)?)
}

fn main() {
    run(solve)
}
