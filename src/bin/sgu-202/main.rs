//! SGU 202: The Towers of Hanoi Revisited
//!
//! Carry n disks from peg 1 to peg m in the fewest moves, using m pegs. Disk 1 is the smallest.
//!
//! - Input: `n m`, with n from 1 to 64 and m from 4 to 65.
//! - Output: the number of moves, then one line for each move, such as `move 1 from 3 to 2 atop 2`.
//!   On an empty peg there is no `atop`. Any shortest list is accepted.
//!
//! Idea: the Frame-Stewart method parks k small disks on a spare peg, using all m pegs. It carries
//! the others without that peg, and brings the k disks back. Dynamic programming (DP) finds the
//! best k in O(n^2 m). Playing the moves on real stacks tells what each disk lands on.
//!
//! ```text
//! f(n, m) = the least of 2 f(k, m) + f(n-k, m-1), over all k below n
//! f(4, 4) = 2 f(1, 4) + f(3, 3) = 2 + 7 = 9
//! ```
//!
//! Trap: the number of parked disks must be chosen anew for each n and m. Half is not always best.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=100)?;
    let pegs = input.number("the number of pegs", 4..=100)?;
    Ok(solution::answer(disks, pegs, out)?)
}

fn main() {
    run(solve)
}
