//! Luogu P4285: 汉诺塔
//!
//! <https://www.luogu.com.cn/problem/P4285>
//!
//! The six moves between pegs are ranked. Always make the best legal move of a disk other than the
//! one just moved. Count the moves until the tower has gone from A to B or to C.
//!
//! - Also: BZOJ 1019, POJ 3572, SHOI 2008.
//! - Input: n, 1 to 30, then `AB`, `AC`, `BA`, `BC`, `CA` and `CB` in some order, the best first.
//! - Output: the count.
//! - Limits: not confirmed.
//!
//! Idea: for a tower on each peg, know where it ends up and after how many moves. One disk follows
//! the ranking. With a larger disk beneath, the tower leaves, that disk takes the free peg, and
//! the tower moves again. If it lands on the disk, all is done. If it comes back to the start, the
//! disk hops once more and the tower repeats its first trip, onto it. The time is linear in n.
//!
//! Trap: either B or C ends the game. Playing it out takes up to 10^14 moves.
//!
//! Not confirmed: that POJ 3572 is the same task.

use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::Peg;

/// The count at most triples with a disk, so this many fit a `u128`.
const MAX_DISKS: u32 = 80;

#[derive(Clone, Copy)]
struct Trip {
    end: Peg,
    moves: u128,
}

fn peg_pair(text: &str) -> Option<(Peg, Peg)> {
    let peg = |letter| "ABC".bytes().position(|known| known == letter).map(|at| Peg::ALL[at]);
    match *text.as_bytes() {
        [from, to] if from != to => Some((peg(from)?, peg(to)?)),
        _ => None,
    }
}

/// The trip from `start` with one disk more than in `trips`.
fn taller(trips: &[Trip], start: Peg) -> Trip {
    let first = trips[start as usize];
    let second = trips[first.end as usize];
    if second.end == start {
        Trip { end: first.end, moves: 2 * first.moves + second.moves + 2 }
    } else {
        Trip { end: second.end, moves: first.moves + second.moves + 1 }
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=MAX_DISKS)?;
    let mut ranking = Vec::new();
    while ranking.len() < 6 {
        let what = "a move not yet ranked (AB, AC, BA, BC, CA or CB)";
        let pair =
            input.parse(what, |text| peg_pair(text).filter(|pair| !ranking.contains(pair)))?;
        ranking.push(pair);
    }
    let mut trips = vec![Trip { end: Peg::A, moves: 1 }; 3];
    for &(from, to) in ranking.iter().rev() {
        trips[from as usize].end = to;
    }
    for _ in 1..disks {
        trips = Peg::ALL.iter().map(|&start| taller(&trips, start)).collect();
    }
    writeln!(out, "{}", trips[Peg::A as usize].moves)
}

fn main() {
    run(solve)
}
