//! Eolymp 2170: Repair in Hanoi
//!
//! <https://basecamp.eolymp.com/en/problems/2170>
//!
//! Carry n disks from peg 1 to peg 3 with no move straight between those two. Disk 1 is the
//! smallest.
//!
//! - Also: mccme 3051.
//! - Input: n, 1 to 7.
//! - Output: a line a move: the disk, where it leaves and where it lands, such as `1 1 2`.
//! - Limits: 1 s, 128 MB.
//!
//! Idea: the largest disk needs two hops, and for each the others must stand on the far peg. So
//! they cross the whole way three times: f(n) = 3 f(n-1) + 2 = 3^n - 1 moves. They count in base
//! 3: move k takes the disk at the lowest digit of k that is not 0, and every disk shuttles 1, 2,
//! 3, 2, 1. A move takes constant time on average.
//!
//! Trap: even one disk takes two moves.
//!
//! Not confirmed: the sample, the layout of a line, mccme's bound, and whether a checker accepts
//! longer answers.

use hanoi::listing::Listing;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Move, Peg};

pub const LISTING: Listing = Listing::new("{disk} {from} {to}\n").pegs(["1", "2", "3"]);
/// The largest power of 3 in a `u64`.
pub const MAX_DISKS: u32 = 40;

const SHUTTLE: [Peg; 4] = [Peg::A, Peg::B, Peg::C, Peg::B];

fn nth_move(mut step: u64) -> Move {
    let mut disk = 1;
    while step % 3 == 0 {
        step /= 3;
        disk += 1;
    }
    // Of the numbers up to `step`, the multiples of 3 belong to larger disks.
    let hops = ((step - step / 3 - 1) % 4) as usize;
    Move { disk, from: SHUTTLE[hops], to: SHUTTLE[(hops + 1) % 4] }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    LISTING.write_moves(disks, (1..3u64.pow(disks)).map(nth_move), out)
}

fn main() {
    run(solve)
}
