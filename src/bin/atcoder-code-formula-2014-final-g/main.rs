//! AtCoder code_formula_2014_final_g: ノイハの塔
//!
//! n disks lie on peg 1 in a mixed order. Here a large disk may go on a small one. Build the sorted
//! tower, with the largest disk at the bottom, on any one of the three pegs.
//!
//! - Input: n, 1 to 10000, then the disks from the bottom up. They are 1 to n in some order.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any legal list of at
//!   most 225000 moves is accepted.
//!
//! Idea: this is quicksort on stacks. Split a block of disks between the two other pegs: the larger
//! half goes to one, and the smaller half to the other. Then sort the larger half onto the goal,
//! and the smaller half on top of it. Whatever lies under a block is never disturbed.
//!
//! Each disk takes part in about log2(n) splits, so 10000 disks take about 140,000 moves.
//!
//! ```text
//! peg 1: 2 4 1 3   split  peg 1:        sort 3 4, then 1 2   peg 3: 4 3 2 1
//!                         peg 2: 1 2
//!                         peg 3: 3 4
//! ```
//!
//! Trap: a radix sort that splits the pile and joins it again takes 2n moves for each of 14 bits.
//! That is too many.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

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
    Ok(solution::answer(read_pile(input)?, out)?)
}

fn main() {
    run(solve)
}
