//! PTA 7-17: 汉诺塔的非递归实现
//!
//! Hanoi without recursion: carry n disks from peg a to peg c in the fewest moves.
//!
//! - Input: a positive n, with no stated bound.
//! - Output: one line for each move, such as `a -> c`.
//!
//! Idea: the exercise wants a stack in place of the recursion. Keep the tasks "carry n disks from
//! one peg to another" on it. Take the top task: with one disk, print its move, and otherwise push
//! its three parts in reverse order. `solution.c` does that.
//!
//! This file needs no stack at all. Move k takes the disk at the lowest 1 bit of k, and each disk
//! goes round the pegs in one direction. So a loop over k gives all 2^n - 1 moves. boj-23250
//! explains this.
//!
//! Trap: solvers report that writing line by line is too slow. Buffer the output.

use hanoi::solution::{run, Input, Output, Result};

/// The pegs in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [&[u8; 3]; 2] = [b"acb", b"abc"];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    let total = (2u128.pow(disks) - 1) as u64;
    // Changing two letters is much faster than `writeln!`.
    let mut line = *b"a -> c\n";
    for step in 1..=total {
        let disk = step.trailing_zeros() + 1;
        let circle = CIRCLES[(disks - disk) as usize % 2];
        let hops = ((step >> (disk - 1)) / 2 % 3) as usize;
        line[0] = circle[hops];
        line[5] = circle[(hops + 1) % 3];
        out.bytes(&line)?;
    }
    Ok(())
}

fn main() {
    run(solve)
}
