//! Luogu P4285: 汉诺塔
//!
//! The six moves between pegs are ranked. Always make the best legal move of a disk other than the
//! one just moved. Count the moves until the tower has gone from A to B or to C.
//!
//! - Input: n, 1 to 30, then `AB`, `AC`, `BA`, `BC`, `CA` and `CB` in some order, the best first.
//! - Output: the count.
//!
//! Idea: dynamic programming (DP) keeps, for a tower on each peg, where it ends and after how many
//! moves. A tower of one disk makes the best move from its peg. With a larger disk beneath it, the
//! tower leaves, that disk takes the free peg, and the tower moves again. If it lands on the disk,
//! all is done. If it comes back to the start, the disk hops once more, and the tower repeats its
//! first trip. This takes O(n).
//!
//! ```text
//! Let disk 1 prefer AB and BA, and let n = 2.
//! disk 1 goes A to B,   disk 2 goes A to C,   disk 1 comes back to A,
//! disk 2 goes C to B,   disk 1 goes A to B:   the tower ends on B, after 5 moves
//! ```
//!
//! Trap: playing the game out can take over 10^14 moves.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The count at most triples with each disk, so 80 disks fit a `u128`.
    let disks = input.number("the number of disks", 1..=80)?;
    let mut ranking = Vec::new();
    while ranking.len() < 6 {
        let what = "a move not yet ranked (AB, AC, BA, BC, CA or CB)";
        let known = |word: &str| MOVES.into_iter().find(|&name| name == word);
        let unranked = |word: &str| known(word).filter(|name| !ranking.contains(name));
        let name = input.parse(what, unranked)?;
        ranking.push(name);
    }
    Ok(solution::answer(disks, &ranking, out)?)
}

fn main() {
    run(solve)
}
