//! Codeforces gym 105760 H: Lots of Towers of Hanoi
//!
//! There are k towers. Carry k (k - 1) / 2 disks from tower s to tower e, under the usual rules.
//!
//! - Input: `k s e`, with k from 3 to 1000, and s and e two different towers from 1 to k.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any legal list of at
//!   most 2 (k - 1)^2 moves is accepted.
//!
//! Idea: with b - 1 empty towers, a block of b disks moves in 2b - 1 moves: spread it out, move its
//! largest disk, and collect it again. Park blocks of k - 1, k - 2, ..., 2 disks, each on a tower
//! of its own. Every block uses up one tower, and the next block needs one fewer.
//!
//! Then move the last disk to e, and bring the blocks back in reverse order. That makes
//! 2 (k - 1)^2 - 1 moves.
//!
//! ```text
//! k = 4, from tower 1 to tower 4:   3 disks to tower 2, 2 disks to tower 3,
//!                                   the last disk to tower 4, then the 2, then the 3
//! ```
//!
//! Trap: the usual solution on three towers is legal, but far too long.

use hanoi::solution::{run, Input, Output, Result};

/// Moves a block that has one disk more than there are `empty` towers.
fn carry(from: &str, to: &str, empty: &[String], out: &mut Output) -> Result<()> {
    let spread = empty.iter().map(|spare| (from, spare.as_str()));
    let collect = empty.iter().rev().map(|spare| (spare.as_str(), to));
    for (source, target) in spread.chain(Some((from, to))).chain(collect) {
        for text in &[source, " ", target, "\n"] {
            out.bytes(text.as_bytes())?;
        }
    }
    Ok(())
}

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
    let others = (1..=towers).filter(|&tower| tower != start && tower != end);
    let mut homes: Vec<_> = others.map(|tower| tower.to_string()).collect();
    let start = start.to_string();
    let end = end.to_string();
    let blocks = homes.len();
    writeln!(out, "{}", 2 * (towers - 1) * (towers - 1) - 1)?;
    // The towers after a block's home are empty. The last is `end` at first, and then `start`.
    homes.push(end.clone());
    for block in 0..blocks {
        carry(&start, &homes[block], &homes[block + 1..], out)?;
    }
    carry(&start, &end, &[], out)?;
    homes[blocks] = start;
    for block in (0..blocks).rev() {
        carry(&homes[block], &end, &homes[block + 1..], out)?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
