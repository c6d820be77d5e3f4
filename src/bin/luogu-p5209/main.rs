//! Luogu P5209: [ZJOI2017] 汉诺塔
//!
//! A tower on peg 1 has n sizes, with k disks of each. Within a size, the disks are labelled 1 to k
//! from the bottom up. A disk may lie on an equal or a larger one. Count the fewest moves that put
//! everything on peg 3, with each size in a given order.
//!
//! - Input: the number of cases, up to 10000. Each is `n k` (n up to 50, k up to 4), and n lines,
//!   the largest size first. A line has that size's labels from the bottom up.
//! - Output: one number on each line.
//!
//! Idea: look at one group of k equal disks. For it, all smaller disks act as one tower. A plain
//! transfer of the group takes k moves, and reverses its order. The tower makes 2 trips: out of the
//! way, and back. Any other order needs extra moves, and extra trips of the tower.
//!
//! A breadth-first search (BFS) over the k disks and the tower makes a table: the fewest extra
//! moves, for each order and each number of extra trips. A trip costs no move here, so it goes to
//! the front of the queue. That is called a 0-1 BFS. Chaining that table gives the choices for a
//! size that must make several transfers.
//!
//! Dynamic programming (DP) then goes from the largest size down. Its state is the number of
//! transfers that the current size must make, which is 1 for the largest. A step picks one choice
//! that gives the wanted order. Each trip of the tower is a transfer for the next size.
//!
//! ```text
//! next transfers = 2 * transfers + extra trips
//! extra cost     = extra moves + extra trips * k * (2^(smaller sizes) - 1)
//! answer         = k * (2^n - 1) + the least sum of extra costs
//! ```
//!
//! Two facts were found by search, and not by reasoning. First, the table for 5 transfers equals
//! that for 3, so from there on the tables alternate. Second, allowing more than 6 extra trips
//! changed no answer that we tried. So four states are enough: 1, 2, odd from 3, and even from 4. A
//! case takes O(n).
//!
//! For example, let n = 2 and k = 2, and let both sizes keep their order. The large size needs 2
//! extra moves and 1 extra trip, which cost 4. The small size then makes 3 transfers, which would
//! reverse it, so it needs 1 extra move. The answer is 6 + 4 + 1 = 11.
//!
//! Trap: k (2^n - 1) moves are enough only if the largest size is reversed and the others keep
//! their order.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::HashMap;

/// Reads the labels of one size, and adds them to `labels`, counted from 0.
fn read_order(input: &mut Input, k: usize, labels: &mut Vec<usize>) -> Result<()> {
    let mut is_listed = [false; 4];
    for _ in 0..k {
        let label = input.number("a label", 1..=k)? - 1;
        is_listed[label] = true;
        labels.push(label);
    }
    if is_listed[..k].contains(&false) {
        return Err(input.error("a label is listed twice"));
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut choices_by_k = HashMap::new();
    Cases::Counted.each(input, out, |input, out, _| {
        let sizes = input.number("the number of sizes", 1..=55)?;
        let k = input.number("the number of disks of a size", 1..=4)?;
        let mut labels = Vec::with_capacity(sizes * k);
        for _ in 0..sizes {
            read_order(input, k, &mut labels)?;
        }
        let choices = choices_by_k.entry(k).or_insert_with(|| solution::choices(k));
        Ok(solution::answer(&labels, k, choices, out)?)
    })
}

fn main() {
    run(solve)
}
