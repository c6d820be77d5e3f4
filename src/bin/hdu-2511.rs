//! HDU 2511: 汉诺塔 X
//!
//! <http://acm.hdu.edu.cn/showproblem.php?pid=2511>
//!
//! Name the disk and the pegs of move k in the shortest transfer of n disks from peg 1 to peg 3.
//! Disk 1 is the smallest.
//!
//! - Input: the number of cases, then `n k` for each, with n from 1 to 63 and k from 1 to 2^n - 1.
//! - Output: a line a case: the disk, where it leaves and where it lands, such as `2 1 2`.
//! - Limits: not confirmed.
//!
//! Idea: write k in binary. Its lowest 1 bit names the disk, and the bits above count how often
//! that disk has moved before. A disk always circles the pegs one way: the largest from start to
//! goal, the next the other way, and so on. So the move takes constant time to find.
//!
//! Trap: k needs 64 bits. A disk's direction depends on whether n minus its number is even.
//!
//! Not confirmed: the ranges and the sample; the formats are inferred from two solutions.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::Counted.each(input, out, |input, out, _| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let transfer = Transfer { disks, from: Peg::A, to: Peg::C };
        let step = input.number("the number of the move", 1..=transfer.total())?;
        let found = transfer.nth_move(step);
        writeln!(out, "{} {} {}", found.disk, found.from.number(), found.to.number())
    })
}

fn main() {
    run(solve)
}
