//! Luogu P4285: 汉诺塔
//!
//! The six moves between pegs are ranked. Always make the best legal move of a disk other than the
//! one just moved. Count the moves until the tower has gone from A to B or to C.
//!
//! - Input: n, 1 to 30, then `AB`, `AC`, `BA`, `BC`, `CA` and `CB` in some order, the best first.
//! - Output: the count.
//!
//! Idea: a DP keeps, for a tower on each peg, where it ends and after how many moves. One disk
//! follows the ranking. With a larger disk beneath it, the tower leaves, that disk takes the free
//! peg, and the tower moves again. If it lands on the disk, all is done. If it comes back to the
//! start, the disk hops once more, and the tower repeats its first trip. This takes O(n).
//!
//! ```text
//! Let disk 1 prefer AB and BA, and let n = 2.
//! disk 1 goes A to B,   disk 2 goes A to C,   disk 1 comes back to A,
//! disk 2 goes C to B,   disk 1 goes A to B:   the tower ends on B, after 5 moves
//! ```
//!
//! Trap: playing the game out takes up to 10^14 moves.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

/// The peg where a tower ends, and its number of moves.
type Trip = (Peg, u128);

/// The trip from `start` with one disk more than in `trips`.
fn taller(trips: &[Trip], start: Peg) -> Trip {
    let (first_end, first) = trips[start as usize];
    let (second_end, second) = trips[first_end as usize];
    if second_end == start {
        (first_end, first + 1 + second + 1 + first)
    } else {
        (second_end, first + 1 + second)
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count at most triples with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 1..=80)?;
    let mut ranking = Vec::new();
    while ranking.len() < 6 {
        let what = "a move not yet ranked (AB, AC, BA, BC, CA or CB)";
        let known = |word: &str| MOVES.iter().copied().find(|&name| name == word);
        let unranked = |word: &str| known(word).filter(|name| !ranking.contains(name));
        let name = input.parse(what, unranked)?;
        ranking.push(name);
    }
    let mut trips = vec![(Peg::A, 1); 3];
    for name in ranking.iter().rev() {
        let index = |letter: usize| usize::from(name.as_bytes()[letter] - b'A');
        trips[index(0)].0 = Peg::ALL[index(1)];
    }
    for _ in 1..disks {
        trips = Peg::ALL.iter().map(|&peg| taller(&trips, peg)).collect();
    }
    writeln!(out, "{}", trips[Peg::A as usize].1)
}

fn main() {
    run(solve)
}
