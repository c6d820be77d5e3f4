//! ZeroJudge d734: 另类Hanoi
//!
//! List a shortest way from one legal position to another. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20, then the peg of each disk at the start and at the goal, the smallest disk
//!   first. The numbers 1, 2 and 3 stand for the pegs a, b and c.
//! - Output: one line for each move, such as `ring 1 : a -> b`, then the number of moves.
//!
//! Idea: settle the disks from the largest down. To move a disk, first bring every smaller disk to
//! the third peg, again from the largest down. A disk that is already where it should be costs
//! nothing.
//!
//! Trap: the pegs are digits in the input, but letters in the output.
//!
//! Not confirmed: the limits, and whether the judge's data has a case where moving the largest
//! misplaced disk twice is shorter (see uva-10795). A solution that is known to be accepted moves
//! it once, so ours does too. `hanoi judge` accepts either answer.

use hanoi::peg::Peg;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

const NAMES: &[u8] = b"abc";

/// Takes `disk` to `to`, after clearing its way. Gives the number of moves.
fn bring(disk: usize, to: Peg, pegs: &mut [Peg], out: &mut Output) -> Result<u128> {
    let (from, mut moves) = (pegs[disk - 1], 0);
    if from != to {
        for smaller in (1..disk).rev() {
            moves += bring(smaller, from.third(to), pegs, out)?;
        }
        let (source, target) = (NAMES[from as usize], NAMES[to as usize]);
        // Bytes are much faster than `write!`, and there can be a million lines.
        let digits = [b'0' + disk as u8 / 10, b'0' + disk as u8 % 10];
        out.bytes(b"ring ")?;
        out.bytes(&digits[usize::from(disk < 10)..])?;
        out.bytes(&[b' ', b':', b' ', source, b' '])?;
        out.bytes(&[b'-', b'>', b' ', target, b'\n'])?;
        pegs[disk - 1] = to;
        moves += 1;
    }
    Ok(moves)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=64)?;
    let mut pegs = Position::read(input, disks)?.pegs().to_vec();
    let goal = Position::read(input, disks)?;
    let mut moves = 0;
    for disk in (1..=pegs.len()).rev() {
        moves += bring(disk, goal.pegs()[disk - 1], &mut pegs, out)?;
    }
    writeln!(out, "{}", moves)
}

fn main() {
    run(solve)
}
