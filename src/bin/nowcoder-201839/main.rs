//! Nowcoder NC201839: 牛牛的汉诺塔
//!
//! In the shortest transfer of n disks from A to C, count the moves in each of the six directions,
//! and all moves.
//!
//! - Input: n, 1 to 60.
//! - Output: seven lines such as `A->B:1`, in the order `A->B`, `A->C`, `B->A`, `B->C`, `C->A`,
//!   `C->B` and `SUM`.
//!
//! Idea: a DP keeps the six counts for a transfer from A to C. With one more disk, the old tower
//! first goes from A to B. That is the old transfer with B and C swapped. Then the new disk moves,
//! and the old tower goes from B to C. That is the old transfer with A and B swapped. This takes
//! O(n).
//!
//! ```text
//! 1 disk:    A->C
//! 2 disks:   A->B (B and C swapped),  A->C (the new disk),  B->C (A and B swapped)
//! ```
//!
//! Trap: making all the moves takes far too long.

use hanoi::solution::{run, Input, Output, Result};

const NAMES: [char; 3] = ['A', 'B', 'C'];
const ROUTES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
const SWAP_BC: [usize; 3] = [0, 2, 1];
const SWAP_AB: [usize; 3] = [1, 0, 2];

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let mut count = [[0u128; 3]; 3];
    for _ in 0..disks {
        let old = count;
        for &(from, to) in &ROUTES {
            count[from][to] = old[SWAP_BC[from]][SWAP_BC[to]] + old[SWAP_AB[from]][SWAP_AB[to]];
        }
        count[0][2] += 1;
    }
    for &(from, to) in &ROUTES {
        writeln!(out, "{}->{}:{}", NAMES[from], NAMES[to], count[from][to])?;
    }
    writeln!(out, "SUM:{}", 2u128.pow(disks) - 1)
}

fn main() {
    run(solve)
}
