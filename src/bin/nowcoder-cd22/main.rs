//! Nowcoder CD22: 用栈来求解汉诺塔问题
//!
//! The pegs are `left`, `mid` and `right`, and every move must start or end on `mid`. Carry n disks
//! from `left` to `right` in the fewest moves. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 12.
//! - Output: one line for each move, such as `Move 1 from left to mid`. Then a line such as
//!   `It will move 8 steps.`
//!
//! Idea: the largest disk needs two hops, and for each hop the others must stand on the far peg.
//! This is the recursion of eolymp-2170, which makes 3^n - 1 moves.
//!
//! Trap: the last line ends with a full stop, which some copies of the textbook drop.

use hanoi::solution::{run, Input, Output, Result};

/// Carries `n` disks from one outer peg to the other.
fn cross(n: u32, from: &str, to: &str, out: &mut Output) -> Result<()> {
    if n > 0 {
        cross(n - 1, from, to, out)?;
        writeln!(out, "Move {} from {} to mid", n, from)?;
        cross(n - 1, to, from, out)?;
        writeln!(out, "Move {} from mid to {}", n, to)?;
        cross(n - 1, from, to, out)?;
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=40)?;
    cross(disks, "left", "right", out)?;
    writeln!(out, "It will move {} steps.", 3u64.pow(disks) - 1)
}

fn main() {
    run(solve)
}
