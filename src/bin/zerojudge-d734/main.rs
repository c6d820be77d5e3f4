//! ZeroJudge d734: 另类Hanoi
//!
//! List a shortest way from one legal position to another. Disk 1 is the smallest.
//!
//! - Input: n, 1 to 20, then the peg of each disk at the start and at the goal, the smallest disk
//!   first. The numbers 1, 2 and 3 stand for the pegs a, b and c.
//! - Output: one line for each move, such as `ring 1 : a -> b`, then the number of moves.
//!
//! Idea: settle the disks from the largest down, as in zerojudge-b190. To move a disk, first bring
//! every smaller disk to the spare peg.
//!
//! This moves the largest misplaced disk once, like a solution that is known to be accepted. That
//! is not always the shortest way: moving it twice can be shorter, as luogu-p1242 explains.
//!
//! Trap: the pegs are digits in the input, but letters in the output.

use hanoi::peg::Peg;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};

const NAMES: [u8; 3] = *b"abc";

/// A million lines are several times faster as bytes than with `writeln!`.
fn print_move(disk: usize, from: Peg, to: Peg, out: &mut Output) -> Result<()> {
    let digits = [b'0' + disk as u8 / 10, b'0' + disk as u8 % 10];
    let (from, to) = (NAMES[from as usize], NAMES[to as usize]);
    out.bytes(b"ring ")?;
    out.bytes(if disk < 10 { &digits[1..] } else { &digits })?;
    out.bytes(&[b' ', b':', b' ', from, b' ', b'-', b'>', b' ', to, b'\n'])
}

/// Takes `disk` to `to`, after clearing its way. Gives the number of moves.
fn bring(disk: usize, to: Peg, pegs: &mut [Peg], out: &mut Output) -> Result<u128> {
    let from = pegs[disk - 1];
    if from == to {
        return Ok(0);
    }
    let mut moves = 1;
    for smaller in (1..disk).rev() {
        moves += bring(smaller, from.third(to), pegs, out)?;
    }
    print_move(disk, from, to, out)?;
    pegs[disk - 1] = to;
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
