//! HDU 2175: 汉诺塔IX
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=2175>
//!
//! Which disk makes move k of the shortest transfer of n disks? Disk 1 is the smallest.
//!
//! - Input: lines `n k`, with n from 1 to 63 and k up to 2^n - 1, until `0 0`.
//! - Output: a disk a line.
//! - Limits: not confirmed.
//!
//! Idea: disk 1 makes every odd move. Strike those out, and what is left is the same puzzle
//! without it. So halve k until it is odd: the disk is one more than the trailing zero bits of k,
//! whatever n is. A case takes constant time.
//!
//! Trap: k reaches 2^63 - 1, and no count comes first.
//!
//! Not confirmed: that k is at least 1.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let transfer = Transfer { disks, from: Peg::A, to: Peg::C };
        let step = input.number("the number of the move", 1..=transfer.total())?;
        writeln!(out, "{}", transfer.nth_move(step).disk)
    })
}

fn main() {
    run(solve)
}
