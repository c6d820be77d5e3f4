//! Lanqiao 1512: 汉诺塔
//!
//! <https://www.lanqiao.cn/problems/1512/learning/>
//!
//! Name move k of the shortest transfer of n disks from A to C, and count all its moves. Disk 1 is
//! the smallest.
//!
//! - Input: `n k`, with n below 20 and k from 1 to 2^n - 1.
//! - Output: the move, such as `#2: A->B` for disk 2, and then 2^n - 1 on a second line.
//! - Limits: not confirmed.
//!
//! Idea: write k in binary. Its lowest 1 bit names the disk, and the bits above count how often
//! that disk has moved before. A disk always circles the pegs one way: the largest from start to
//! goal, the next the other way, and so on. So the move takes constant time to find.
//!
//! Trap: the number after `#` is the disk, not k. In the sample both are 2.
//!
//! Not confirmed: the bound; one copy says both 15 and 19.

use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
    let transfer = Transfer { disks, from: Peg::A, to: Peg::C };
    let step = input.number("the number of the move", 1..=transfer.total())?;
    let found = transfer.nth_move(step);
    writeln!(out, "#{}: {:?}->{:?}\n{}", found.disk, found.from, found.to, transfer.total())
}

fn main() {
    run(solve)
}
