//! AtCoder code_formula_2014_final_g: ノイハの塔
//!
//! n disks lie on peg 1 in a mixed order. Here a large disk may go on a small one. Build the sorted
//! tower, with the largest disk at the bottom, on any one of the three pegs.
//!
//! - Input: n, 1 to 10000, then the disks from the bottom up. They are 1 to n in some order.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any legal list of at
//!   most 225000 moves is accepted.
//!
//! Idea: this is quicksort on stacks. Deal a block of disks onto the two other pegs: the larger
//! half on one, and the smaller half on the other. Then sort the larger half onto the goal, and the
//! smaller half on top of it. Whatever lies under a block is never disturbed.
//!
//! Each disk is dealt about log2(n) times, so 10000 disks take about 140,000 moves.
//!
//! ```text
//! peg 1: 2 4 1 3   deal   peg 1:        sort 3 4, then 1 2   peg 3: 4 3 2 1
//!                         peg 2: 1 2
//!                         peg 3: 3 4
//! ```
//!
//! Trap: a radix sort that deals and gathers takes 2n moves for each of 14 bits. That is too many.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const GOAL: Peg = Peg::C;

struct Sorter {
    piles: Vec<Vec<usize>>,
    moves: Vec<(Peg, Peg)>,
}

impl Sorter {
    fn move_top(&mut self, from: Peg, to: Peg) {
        let disk = self.piles[from as usize].pop();
        self.piles[to as usize].extend(disk);
        self.moves.push((from, to));
    }

    /// Sorts the disks `low` to `high`, which lie on top of `from`, onto the goal.
    fn sort(&mut self, from: Peg, low: usize, high: usize) {
        if low < high {
            let middle = (low + high) / 2;
            let for_large = if from == GOAL { Peg::A } else { GOAL };
            let for_small = from.third(for_large);
            for _ in low..=high {
                let is_large = self.piles[from as usize].last() > Some(&middle);
                self.move_top(from, if is_large { for_large } else { for_small });
            }
            self.sort(for_large, middle + 1, high);
            self.sort(for_small, low, middle);
        } else if from != GOAL {
            self.move_top(from, GOAL);
        }
    }
}

pub fn read_pile(input: &mut Input) -> Result<Vec<usize>> {
    let disks = input.number("the number of disks", 1..=10_000)?;
    let mut pile = Vec::new();
    let mut is_listed = vec![false; disks + 1];
    for _ in 0..disks {
        let disk = input.number("a disk", 1..=disks)?;
        if std::mem::replace(&mut is_listed[disk], true) {
            return Err(input.error(format!("disk {} is listed twice", disk)));
        }
        pile.push(disk);
    }
    Ok(pile)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let piles = vec![read_pile(input)?, vec![], vec![]];
    let moves = vec![];
    let mut sorter = Sorter { piles, moves };
    sorter.sort(Peg::A, 1, sorter.piles[0].len());
    writeln!(out, "{}", sorter.moves.len())?;
    for (from, to) in sorter.moves {
        writeln!(out, "{} {}", from.number(), to.number())?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
