//! Codeforces 392B: Tower of Hanoi
//!
//! Each move has a price that depends on its two rods. Carry n disks from rod 1 to rod 3 as cheaply
//! as possible.
//!
//! - Input: three rows of three prices (row i, column j is from rod i to rod j; 1 to 10000, and 0
//!   on the diagonal), then n, 1 to 40.
//! - Output: the least total.
//!
//! Idea: let f(n, a, b) be the least cost of carrying n disks from rod a to rod b, and let c be the
//! spare rod. The largest disk goes straight, while the others travel twice. Or it makes a detour
//! by way of c, while they travel three times. Dynamic programming (DP) adds one disk at a time, in
//! O(n).
//!
//! ```text
//! f(0, a, b) = 0
//! f(n, a, b) = the smaller of
//!   straight:  f(n-1, a, c) + price(a, b) + f(n-1, c, b)
//!   detour:    f(n-1, a, b) + price(a, c) + f(n-1, b, a) + price(c, b) + f(n-1, a, b)
//! ```
//!
//! For example, let the move from rod 1 to rod 3 cost 10, and all others 1. Then one disk takes the
//! detour, and f(1, 1, 3) = 2.
//!
//! Trap: a detour for the largest disk makes the others travel more. So the prices cannot be
//! replaced by shortest paths.
//!
//! Trap: the totals need 64-bit integers. A double rounds them.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

/// With prices below 2^30, the totals for this many disks fit a `u128`.
const MAX_DISKS: u32 = 90;
const MAX_PRICE: u128 = 1_000_000_000;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut price = [[0; 3]; 3];
    for entry in price.iter_mut().flatten() {
        *entry = input.number("the price of a move", 0..=MAX_PRICE)?;
    }
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    Ok(solution::answer(&price, disks, out)?)
}

fn main() {
    run(solve)
}
