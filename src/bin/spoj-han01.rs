//! SPOJ HAN01: Ha-noi!
//!
//! <https://www.spoj.com/problems/HAN01/>
//!
//! Show the piles after k moves of the shortest transfer of n disks from peg 1 to peg 2.
//!
//! - Input: the number of cases, then `n k` for each, with n from 3 to 60 and k from 1 to 2^n - 1.
//! - Output: three lines a case, one a peg, from the bottom up: `1: 1`, `2: 3|2`, `3:`.
//! - Limits: 2 s, 1536 MB.
//!
//! Idea: disk d moves at the odd multiples of 2^(d-1), so a shift of k tells how often it has
//! moved. It always circles the pegs one way, so that count modulo 3 gives its peg. A case takes
//! time linear in n.
//!
//! Trap: the goal is peg 2, and k needs 64 bits.
//!
//! Not confirmed: the limits, and that an empty peg has no space after its colon; both are from
//! one solver's notes.

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_COUNTED)?;
        let transfer = Transfer { disks, from: Peg::A, to: Peg::B };
        let moves = input.number("the number of moves", 0..=transfer.total())?;
        let position = Position::after(transfer, moves);
        for &peg in &Peg::ALL {
            write!(out, "{}:", peg.number())?;
            for (height, disk) in position.pile(peg).enumerate() {
                write!(out, "{}{}", if height == 0 { ' ' } else { '|' }, disk)?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
}

fn main() {
    run(solve)
}
