//! Baekjoon 15500: 이상한 하노이 탑
//!
//! n disks lie on peg 1 in a mixed order. Here a large disk may go on a small one. Build the sorted
//! tower on peg 3, with the largest disk at the bottom.
//!
//! - Input: n, 1 to 123, then the disks from the bottom up. They are 1 to n in some order.
//! - Output: the number of moves, then one line for each move, such as `1 3`. Any legal list of at
//!   most 12345 moves is accepted.
//!
//! Idea: this is selection sort. The largest disk that is not yet on peg 3 lies on peg 1 or peg 2.
//! Move the disks above it to the other of those two pegs, and then move it to peg 3. With d disks
//! to go, that takes at most d moves. So 123 disks take at most 123 + 122 + ... + 1 = 7626 moves.
//!
//! Trap: the tower must end on peg 3, so even a sorted pile needs moves.
//!
//! Trap: do not put the other disks back after each step. That can double the moves, which is too
//! many.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_pile(input: &mut Input) -> Result<Vec<usize>> {
    // With more disks, this method can need over 12345 moves.
    let disks = input.number("the number of disks", 1..=156)?;
    let mut pile = Vec::new();
    for _ in 0..disks {
        let disk = input.number("a disk", 1..=disks)?;
        if pile.contains(&disk) {
            return Err(input.error(format!("disk {} is listed twice", disk)));
        }
        pile.push(disk);
    }
    Ok(pile)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::answer(read_pile(input)?, out)?)
}

fn main() {
    run(solve)
}
