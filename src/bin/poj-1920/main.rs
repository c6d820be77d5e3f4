//! POJ 1920: Towers of Hanoi
//!
//! From a legal position, gather all disks on whichever peg takes the fewest moves.
//!
//! - Input: n, 1 to 100000; the numbers of disks on the three pegs; then each pile from the bottom
//!   up.
//! - Output: the peg, and on a second line the number of moves modulo 1000000.
//!
//! Idea: the largest disk should stay, because moving it costs more than gathering all the others.
//! So its peg is the goal. Go from the largest disk down. A disk that is on its goal costs nothing.
//!
//! A disk d that is elsewhere must move once. Before that, the smaller disks must gather on the
//! spare peg, so that peg is their goal. After it, they follow as a tower in 2^(d-1) - 1 moves. So
//! disk d costs 2^(d-1) moves. Each cost is another power of two, so each disk gives one binary
//! digit of the answer. This takes O(n).
//!
//! ```text
//! disk 4 is on peg 1, its goal     0 moves
//! disk 3 is on peg 2, not on 1     4 moves, and the next goal is peg 3
//! disk 2 is on peg 3, its goal     0 moves
//! disk 1 is on peg 2, not on 3     1 move, so the answer is 5
//! ```
//!
//! Trap: do not compare remainders to find the best peg: 1000001 is larger than 5, but its
//! remainder is smaller.
//!
//! Trap: an empty peg is an empty line, so read numbers and not lines.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let piles = Piles::read_heights_first(input, disks)?;
    let position = piles.position(input, disks)?;
    piles.check_order()?;
    Ok(solution::answer(&position.into_numbers(), out)?)
}

fn main() {
    run(solve)
}
