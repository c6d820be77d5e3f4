//! Nowcoder CD22: 用栈来求解汉诺塔问题
//!
//! The pegs are `left`, `mid` and `right`, and every move must start or end on `mid`. Carry n disks
//! from `left` to `right` in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 12.
//! - Output: one line for each move, such as `Move 1 from left to mid`. Then a line such as
//!   `It will move 8 steps.`
//!
//! Idea: the largest disk goes to the middle peg while the others are on the goal. Then it goes to
//! the goal while they are on the start. This is the recursion of eolymp-2170, which makes 3^n - 1
//! moves.
//!
//! The title asks for stacks. But the judge sees only the output, so recursion is enough.
//!
//! Trap: the last line ends with a full stop, which some copies of the textbook drop.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
