//! HDU 1997: 汉诺塔VII
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=1997>
//!
//! Does a legal position occur in the shortest transfer from A to C? Its first and last positions
//! count.
//!
//! - Input: the number of cases. Each is n, up to 64, and a line a peg: its number of disks, then
//!   those disks from the bottom up.
//! - Output: `true` or `false`, a line a case.
//! - Limits: 1 s, 32 MB.
//!
//! Idea: to gather the disks on a peg, look at the largest. If it is elsewhere, the smaller ones
//! must gather on the third peg, and 2^(d-1) more moves bring disk d and them home. That gives the
//! distances to the start and to the goal in time linear in n. The position is on the way exactly
//! if they add up to 2^n - 1.
//!
//! Trap: an empty peg is just `0` and has no bottom disk; an array may still hold one from the
//! case before. 64 disks overflow a signed count of moves.
//!
//! Not confirmed: how well the judge's data tests empty pegs.

use hanoi::cases::Cases;
use hanoi::piles::Piles;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 0..=MAX_COUNTED)?;
        let piles = Piles::read(input, disks)?;
        let position = piles.position(input, disks)?;
        piles.check_order()?;
        let made = position.moves_into(Transfer { disks, from: Peg::A, to: Peg::C });
        writeln!(out, "{}", made.is_some())
    })
}

fn main() {
    run(solve)
}
