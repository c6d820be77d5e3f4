//! Codeforces 392B: Tower of Hanoi
//!
//! Each move has a price that depends on its two rods. Carry n disks from rod 1 to rod 3 as cheaply
//! as possible.
//!
//! - Input: three rows of three prices (row i, column j is from rod i to rod j; 1 to 10000, and 0
//!   on the diagonal), then n, 1 to 40.
//! - Output: the least total.
//!
//! Idea: a DP keeps the cheapest cost of carrying a tower between each two rods, and adds one disk
//! at a time. The new largest disk goes straight, while the others travel twice. Or it goes by way
//! of the third rod, while they travel three times. This takes O(n).
//!
//! Trap: a detour for the largest disk makes the others travel more. So the prices cannot be
//! replaced by shortest paths.
//!
//! Trap: the totals need 64-bit integers. A double rounds them.

use hanoi::solution::{run, Input, Output, Result};

/// With prices below 2^30, the totals for this many disks fit a `u128`.
const MAX_DISKS: u32 = 90;
const MAX_PRICE: u128 = 1_000_000_000;
const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut price = [[0; 3]; 3];
    for entry in price.iter_mut().flatten() {
        *entry = input.number("the price of a move", 0..=MAX_PRICE)?;
    }
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let mut cost = [[0; 3]; 3];
    for _ in 0..disks {
        let smaller = cost;
        for &(from, to) in &ROUTES {
            let third = 3 - from - to;
            let straight = smaller[from][third] + price[from][to] + smaller[third][to];
            let hops = price[from][third] + price[third][to];
            cost[from][to] = straight.min(hops + 2 * smaller[from][to] + smaller[to][from]);
        }
    }
    writeln!(out, "{}", cost[0][2])
}

fn main() {
    run(solve)
}
