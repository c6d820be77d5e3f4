//! PTA 7-17: 汉诺塔的非递归实现
//!
//! Hanoi without recursion: carry n disks from peg a to peg c in the fewest moves.
//!
//! - Input: n. The statement has no bound, and our tests go from 1 to 20.
//! - Output: one line for each move, such as `a -> c`.
//!
//! Idea: the exercise wants a stack in place of the recursion. Keep the tasks "carry n disks from
//! one peg to another" on it. Take the top task: with one disk, print its move, and otherwise push
//! its three parts in reverse order. `solution.c` does that.
//!
//! The Rust needs no stack at all. Move k takes the disk at the lowest 1 bit of k, and each disk
//! goes round the pegs in one direction. So a loop over k gives all 2^n - 1 moves.
//! `src/bin/boj-23250/main.rs` explains this.
//!
//! Trap: solvers report that writing line by line is too slow. Buffer the output.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
