//! SPOJ VIENTIAN: Tower of Vientiane
//!
//! Only some of the six moves between rods are allowed. Count the fewest moves that take n disks
//! from rod 1 to rod 3.
//!
//! - Input: the number of cases, up to 10000. Each is three lines of three digits, and a line with
//!   n, 2 to 39. Digit j of line i is `1` if a disk may go from rod i to rod j.
//! - Output: one line for each case: the count, or `Epic Fail...` if it cannot be done.
//!
//! Idea: this is the DP of codeforces-392b, where an allowed move costs 1 and a forbidden one costs
//! infinity. The largest disk goes straight, while the others travel twice. Or it goes by way of
//! the spare rod, while they travel three times. A case takes O(n).
//!
//! Trap: two disks may get across even if no disk can ever come back. For example, allow only 1 to
//! 2, 1 to 3 and 2 to 3. The small disk waits on rod 2, and three moves are enough.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

/// Larger than any real count, and small enough that our sums fit a `u128`.
const INFINITY: u128 = 1 << 120;
const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

fn prices(word: &str) -> Option<Vec<u128>> {
    let price = |digit| "01".find(digit).map(|index| [INFINITY, 1][index]);
    let prices: Option<Vec<_>> = word.chars().map(price).collect();
    prices.filter(|prices| prices.len() == 3)
}

fn solve_case(input: &mut Input, out: &mut Output, _: u64) -> Result<()> {
    let mut row = || input.parse("three digits, each 0 or 1", prices);
    let price = [row()?, row()?, row()?];
    let disks = input.number("the number of disks", 0..=75)?;
    let mut cost = [[0; 3]; 3];
    for _ in 0..disks {
        let smaller = cost;
        for &(from, to) in &ROUTES {
            let spare = 3 - from - to;
            let straight = smaller[from][spare] + price[from][to] + smaller[spare][to];
            let hops = price[from][spare] + price[spare][to];
            let detour = hops + 2 * smaller[from][to] + smaller[to][from];
            cost[from][to] = straight.min(detour).min(INFINITY);
        }
    }
    match cost[0][2] {
        INFINITY => writeln!(out, "Epic Fail..."),
        moves => writeln!(out, "{}", moves),
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
