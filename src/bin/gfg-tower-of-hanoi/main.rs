//! GeeksforGeeks: Tower Of Hanoi
//!
//! Return the fewest moves that carry n disks from rod 1 to rod 3. You submit a function, and the
//! site calls it. It also passes the rods 1, 3 and 2. Nothing has to be printed.
//!
//! - Input: n, 1 to 20. The statement also allows 0, but the site seems not to test it.
//! - Output: the returned number.
//!
//! Idea: the largest disk can move only while the others wait on the spare rod. So they travel
//! twice, and f(n) = 2 f(n-1) + 1. That gives 0, 1, 3, 7, 15, or 2^n - 1. The names of the rods
//! make no difference.
//!
//! The site calls the function several times in one process. So a counter in a static or global
//! variable would go on counting from the last call. This solution needs no counter.
//!
//! Trap: with no disks there is no move, so the base case gives 0 and not 1.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    Ok(solution::answer(disks, out)?)
}

fn main() {
    run(solve)
}
