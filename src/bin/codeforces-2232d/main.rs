//! Codeforces 2232D: Magical Tiered Cake
//!
//! Carry a cake of n layers from peg 1 to peg 3 in at most 2^n moves, or say that it cannot be
//! done. Layer 1 is the smallest. Layer i can move only while exactly a_i layers lie above it. It is
//! pulled out alone, and put on top of another peg. It may not lie on a smaller layer.
//!
//! - Input: the number of cases. Each is n, then a_1 to a_n. Our tests have up to 2000 cases, n from
//!   1 to 20, and a_i from 0 to n. The 2^n of all cases add up to at most 2^20.
//! - Output: for each case `NO`, or else `YES`, the number of moves, and a line `layer from to` for
//!   each move. The list need not be the shortest.
//!
//! Idea: only smaller layers can lie above layer i, and there are i - 1 of them. So the answer is
//! `NO` if some a_i is i or more. Otherwise a recursion works. To move layer n, first carry the top
//! k = n - 1 - a_n layers to the spare peg. Now a_n layers lie above layer n, so it can move.
//!
//! If a_n is 0, carry the k layers onto it, as usual. If not, carry them back to the layers that
//! stayed, and then carry all n - 1 layers onto it. For `0 1 2`, k is always 0, so the moves are
//! `3 1 3`, `2 1 3` and `1 1 3`.
//!
//! Let f(n) be the number of moves. The first way takes 2 f(n-1) + 1. The second takes
//! 2 f(k) + 1 + f(n-1), where k is at most n - 2. Both are below 2^n.
//!
//! Trap: a_i must be less than i, and not only less than n.
//!
//! Trap: if a_n is 0, do not carry the smaller layers back first. That would take about 3^n moves.
//!
//! Trap: the usual moves are not allowed, unless every a_i is 0.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// For each layer, how many must lie above it.
pub fn read_layers(input: &mut Input) -> Result<Vec<usize>> {
    let layers = input.number("the number of layers", 1..=63)?;
    (1..=layers).map(|layer| input.number(format_args!("a_{layer}"), 0..=1_000_000_000)).collect()
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    Ok(solution::answer(&read_layers(input)?, out)?)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
