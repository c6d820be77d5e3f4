//! Classic: Without recursion
//!
//! Carry n disks from peg A to peg C in the fewest moves, on three real stacks, with no recursion
//! and no formula. Disk 1 is the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: a line a move, such as `1 A->C`.
//!
//! Idea: moving a disk twice in a row wastes a move, so disk 1 moves every other time. In between
//! there is no choice: of the two pegs without disk 1, the smaller top disk goes onto the other.
//! It remains to keep disk 1 going round one way. Each of the 2^n - 1 moves takes constant time.
//!
//! Trap: that way is A, B, C for even n and A, C, B for odd n. The wrong one ends on B.

use hanoi::listing::{Listing, MAX_DISKS};
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Move, Peg};

pub const LISTING: Listing = Listing::new("{disk} {from}->{to}\n");

struct Game {
    stacks: [Vec<u32>; 3],
    /// The pegs in the order of disk 1's round, starting with the one that it is on.
    circle: [Peg; 3],
    smallest_is_next: bool,
}

impl Iterator for Game {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let [here, ahead, behind] = self.circle;
        let top = |peg: Peg| self.stacks[peg as usize].last().map_or(u32::MAX, |&disk| disk);
        let (from, to) = if self.smallest_is_next {
            self.circle = [ahead, behind, here];
            (here, ahead)
        } else if top(ahead) < top(behind) {
            (ahead, behind)
        } else {
            (behind, ahead)
        };
        self.smallest_is_next = !self.smallest_is_next;
        // No disk to take means that the whole tower stands under disk 1: the game is over.
        let disk = self.stacks[from as usize].pop()?;
        self.stacks[to as usize].push(disk);
        Some(Move { disk, from, to })
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=MAX_DISKS)?;
    let stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let circle = if disks % 2 == 0 { [Peg::A, Peg::B, Peg::C] } else { [Peg::A, Peg::C, Peg::B] };
    LISTING.write_moves(disks, Game { stacks, circle, smallest_is_next: true }, out)
}

fn main() {
    run(solve)
}
