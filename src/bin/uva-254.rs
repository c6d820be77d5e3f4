//! UVa 254: Towers of Hanoi
//!
//! <https://onlinejudge.org/external/2/254.pdf>
//!
//! n disks start on A. Odd moves take the smallest one step round A, B, C; even moves are the only
//! other legal move. Count the disks on each peg after k moves.
//!
//! - Input: lines `n k`, with n up to 100 and k from 0 to 2^n - 1, until `0 0`.
//! - Output: the counts on A, B and C, a line a case.
//! - Limits: not confirmed.
//!
//! Idea: the rule plays the shortest transfer, in which disk d moves at the odd multiples of
//! 2^(d-1), so a shift of k tells how often it has moved. It always circles the pegs one way, so
//! that count modulo 3 gives its peg. A case takes time linear in n.
//!
//! Trap: the tower ends on B for odd n and on C for even n. k needs 100 bits, and may be 0.
//!
//! Not confirmed: the address.

use hanoi::cases::Cases;
use hanoi::position::Position;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let to = if disks % 2 == 0 { Peg::C } else { Peg::B };
        let transfer = Transfer { disks, from: Peg::A, to };
        let moves = input.number("the number of moves", 0..=transfer.total())?;
        let position = Position::after(transfer, moves);
        let height = |peg| position.pile(peg).count();
        writeln!(out, "{} {} {}", height(Peg::A), height(Peg::B), height(Peg::C))
    })
}

fn main() {
    run(solve)
}
