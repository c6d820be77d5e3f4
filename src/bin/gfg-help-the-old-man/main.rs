//! GeeksforGeeks: Help the Old Man!!!
//!
//! N plates go from box 1 to box 3 by the shortest way. Return the box that move n takes a plate
//! from, and the box that it puts the plate in. Moves count from 1. In Python, return the two boxes
//! as strings. You submit a function, and the site calls it.
//!
//! - Input: N, 1 to 20, and n, 1 to 1000. Our tests keep n below 2^N.
//! - Output: the returned list, such as `[1,3]`. The boxes are numbers here, in Python too.
//!
//! Idea: the largest plate makes the middle move, number 2^(N-1). An earlier move belongs to the
//! trip of the other plates to the spare box, and a later move to their trip from there. Keep only
//! that trip, and ask again. For N = 3, move 5 comes after the middle move 4. So it is move 1 of two
//! plates from box 2 to box 3, which is `[2,1]`. This takes at most N steps.
//!
//! The site calls the function several times in one process. So a counter in a static or global
//! variable would go on counting from the last call. This solution needs no counter.
//!
//! Trap: moves count from 1, but the places of a list count from 0.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let plates = input.number("the number of plates", 1..=63)?;
    let n = input.number("the number of the move", 1..=(1 << plates) - 1)?;
    Ok(solution::answer(plates, n, out)?)
}

fn main() {
    run(solve)
}
