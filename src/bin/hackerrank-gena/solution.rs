// HackerRank gena: Gena Playing Hanoi
// https://www.hackerrank.com/challenges/gena/problem
//
// A position takes two bits for each disk, so there are at most 4^10 positions. A breadth-first
// search (BFS) finds the shortest way from the start to position 0, where every disk is on rod 1.
// Searching from both ends at once visits far fewer positions.
use std::io::{self, Read};
use std::mem::swap;

const RODS: usize = 4;

/// The rod of each disk, from 0, with the smallest disk in the lowest two bits.
type Position = usize;

const GOAL: Position = 0;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Never,
    FromStart,
    FromGoal,
}

/// The top disk of each rod. An empty rod acts as a disk that is larger than all others.
fn tops(position: Position, disks: usize) -> [usize; RODS] {
    let mut tops = [disks; RODS];
    for disk in (0..disks).rev() {
        tops[(position >> (2 * disk)) % RODS] = disk;
    }
    tops
}

/// `rod_of[0]` is the rod of the smallest disk, 1 to 4.
pub fn fewest_moves(rod_of: &[usize]) -> u32 {
    let disks = rod_of.len();
    let start: Position = (0..disks).map(|disk| (rod_of[disk] - 1) << (2 * disk)).sum();
    if start == GOAL {
        return 0;
    }
    let mut seen = vec![Seen::Never; 1 << (2 * disks)];
    seen[start] = Seen::FromStart;
    seen[GOAL] = Seen::FromGoal;
    let mut frontier = vec![start];
    let mut other_frontier = vec![GOAL];
    let mut moves = 0;
    loop {
        // Always grow the smaller side.
        if frontier.len() > other_frontier.len() {
            swap(&mut frontier, &mut other_frontier);
        }
        moves += 1;
        let mut next_frontier = Vec::new();
        for position in frontier {
            let tops = tops(position, disks);
            for (from, &disk) in tops.iter().enumerate() {
                for to in (0..RODS).filter(|&to| disk < tops[to]) {
                    let after = position - (from << (2 * disk)) + (to << (2 * disk));
                    if seen[after] == Seen::Never {
                        seen[after] = seen[position];
                        next_frontier.push(after);
                    } else if seen[after] != seen[position] {
                        return moves; // the two searches have met
                    }
                }
            }
        }
        frontier = next_frontier;
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let disks = numbers.next().unwrap();
    let rod_of: Vec<usize> = numbers.take(disks).collect();
    println!("{}", fewest_moves(&rod_of));
}
