//! HackerRank gena: Gena Playing Hanoi
//!
//! From any legal position on four rods, count the fewest moves that put every disk on rod 1.
//!
//! - Input: n, 1 to 10, then the rod of each disk, 1 to 4, the smallest disk first.
//! - Output: the count.
//!
//! Idea: a position takes two bits for each disk, so there are 4^n positions. For example, the rods
//! `1 4 1` become the bits 00 11 00. Each position is a node of a graph, and each move is an edge.
//!
//! A breadth-first search (BFS) finds the shortest way. This one searches from the start and from
//! the goal at once, which visits far fewer positions. It always grows the smaller frontier, until
//! the two touch.
//!
//! Trap: the start is arbitrary, so the formula for a whole tower on four pegs does not apply.

use hanoi::solution::{run, Input, Output, Result};

const RODS: usize = 4;
const GOAL: Packed = 0;

/// The rod of each disk, from 0, with the smallest disk in the lowest two bits.
type Packed = usize;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Never,
    FromStart,
    FromGoal,
}

fn each_neighbour(position: Packed, disks: usize, mut visit: impl FnMut(Packed)) {
    // An empty rod acts as a disk that is larger than all others.
    let mut tops = [disks; RODS];
    for disk in (0..disks).rev() {
        tops[position >> (2 * disk) & 3] = disk;
    }
    for (from, &disk) in tops.iter().enumerate() {
        for to in (0..RODS).filter(|&to| disk < tops[to]) {
            visit(position ^ (from ^ to) << (2 * disk));
        }
    }
}

fn fewest_moves(start: Packed, disks: usize) -> u32 {
    let mut seen = vec![Seen::Never; 1 << (2 * disks)];
    seen[start] = Seen::FromStart;
    seen[GOAL] = Seen::FromGoal;
    let mut sides = [(Seen::FromStart, vec![start]), (Seen::FromGoal, vec![GOAL])];
    let mut moves = 0;
    let mut met = start == GOAL;
    while !met {
        sides.sort_by_key(|(_, frontier)| frontier.len());
        let (side, frontier) = &mut sides[0];
        for position in std::mem::take(frontier) {
            each_neighbour(position, disks, |next| match seen[next] {
                Seen::Never => {
                    seen[next] = *side;
                    frontier.push(next);
                }
                other => met |= other != *side,
            });
        }
        moves += 1;
    }
    moves
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=12)?;
    let mut start = 0;
    for disk in 1..=disks {
        let rod = input.number(format_args!("the rod of disk {}", disk), 1..=RODS)?;
        start |= (rod - 1) << (2 * (disk - 1));
    }
    writeln!(out, "{}", fewest_moves(start, disks))
}

fn main() {
    run(solve)
}
