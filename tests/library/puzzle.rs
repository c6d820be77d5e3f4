//! The puzzle's actual rules on real stacks, and searches that know no formula.

use crate::support::joined;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Each peg's disks, from the bottom up.
pub type Stacks = Vec<Vec<u32>>;

pub fn tower(disks: u32, peg: usize, pegs: usize) -> Stacks {
    (0..pegs).map(|at| (1..=disks).rev().filter(|_| at == peg).collect()).collect()
}

pub fn moved(stacks: &Stacks, from: usize, to: usize) -> Stacks {
    let mut next = stacks.clone();
    let disk = next[from].pop().unwrap();
    next[to].push(disk);
    next
}

pub fn is_legal(stacks: &Stacks, from: usize, to: usize) -> bool {
    stacks[from].last().is_some_and(|disk| stacks[to].last().is_none_or(|top| top > disk))
}

/// The least cost of every position in reach. `cost` is `None` for a move that is not allowed.
pub fn search(
    start: &Stacks,
    cost: impl Fn(&Stacks, usize, usize) -> Option<u64>,
) -> HashMap<Stacks, u64> {
    let (mut least, mut queue) = (HashMap::new(), BinaryHeap::from([(Reverse(0), start.clone())]));
    while let Some((Reverse(spent), stacks)) = queue.pop() {
        if least.contains_key(&stacks) {
            continue;
        }
        for from in (0..stacks.len()).filter(|&from| !stacks[from].is_empty()) {
            for to in (0..stacks.len()).filter(|&to| to != from) {
                let next = |price| (Reverse(spent + price), moved(&stacks, from, to));
                queue.extend(cost(&stacks, from, to).map(next));
            }
        }
        least.insert(stacks, spent);
    }
    least
}

/// Under the ordinary rules.
pub fn distances(start: &Stacks) -> HashMap<Stacks, u64> {
    search(start, |stacks, from, to| is_legal(stacks, from, to).then_some(1))
}

/// Plays disk, from and to, and fails on an illegal move.
pub fn play(stacks: &mut Stacks, disk: u32, from: usize, to: usize) {
    assert!(is_legal(stacks, from, to) && stacks[from].last() == Some(&disk), "{stacks:?}");
    *stacks = moved(stacks, from, to);
}

/// The peg of each disk from 1, the smallest disk first.
pub fn peg_numbers(stacks: &Stacks) -> String {
    let peg = |disk| stacks.iter().position(|stack| stack.contains(&disk)).map(|peg| peg + 1);
    joined((1..).map_while(peg), " ")
}

pub fn counted_piles(stacks: &Stacks) -> String {
    joined(stacks.iter().map(|stack| format!("{} {}", stack.len(), joined(stack, " "))), "\n")
}
