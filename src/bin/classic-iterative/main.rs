//! Classic: Without recursion
//!
//! Carry n disks from peg A to peg C in the fewest moves. Use three real stacks, with no recursion
//! and no formula. Disk 1 is the smallest.
//!
//! - Input: n, 0 to 64.
//! - Output: one line for each move, such as `1 A->C`.
//!
//! Idea: moving a disk twice in a row wastes a move, so disk 1 makes every second move. It always
//! goes round the pegs in one direction. In between there is no choice: of the two other pegs, the
//! smaller top disk goes onto the larger. Each of the 2^n - 1 moves takes O(1).
//!
//! Trap: disk 1 goes A, B, C for even n, and A, C, B for odd n. In the wrong direction, the tower
//! ends on B.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

const NAMES: &[u8] = b"ABC";

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks: u8 = input.number("the number of disks", 0..=64)?;
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let labels: Vec<_> = (0..=disks).map(|disk| disk.to_string()).collect();
    // The pegs in the order in which disk 1 visits them, from the one that it is on.
    let mut circle = Peg::ALL;
    if disks % 2 == 1 {
        circle.swap(1, 2);
    }
    let mut is_turn_of_disk_1 = true;
    while stacks[Peg::C as usize].len() < disks.into() {
        let [here, ahead, behind] = circle;
        let top = |peg: Peg| *stacks[peg as usize].last().unwrap_or(&u8::MAX);
        let (from, to) = if is_turn_of_disk_1 {
            circle = [ahead, behind, here];
            (here as usize, ahead as usize)
        } else if top(ahead) < top(behind) {
            (ahead as usize, behind as usize)
        } else {
            (behind as usize, ahead as usize)
        };
        if let Some(disk) = stacks[from].pop() {
            stacks[to].push(disk);
            out.bytes(labels[usize::from(disk)].as_bytes())?;
            out.bytes(&[b' ', NAMES[from], b'-', b'>', NAMES[to], b'\n'])?;
        }
        is_turn_of_disk_1 = !is_turn_of_disk_1;
    }
    Ok(())
}

fn main() {
    run(solve)
}
