//! Luogu P1573: 栈的操作
//!
//! <https://www.luogu.com.cn/problem/P1573>
//!
//! Four stacks are four pegs: count the fewest moves that take n items from one to another, modulo
//! 1000007.
//!
//! - Input: n, up to 2 × 10^9.
//! - Output: the remainder.
//! - Limits: 1 s, 128 MB.
//!
//! Idea: park some small disks on a spare peg using all four pegs, carry the rest on three, and
//! fetch the small ones back. With the best split, one more disk adds 1 move once, then 2 twice, 4
//! three times, and so on. Adding a whole run at a time takes about sqrt(2n) steps.
//!
//! Trap: the modulus is 10^6 + 7, not 10^9 + 7. A step for each disk is too slow, and the products
//! need 64 bits.
//!
//! Not confirmed: whether n can be 0.

use hanoi::many_pegs::four_peg_moves_modulo;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let items = input.number("the number of items", 0..=u32::MAX)?;
    writeln!(out, "{}", four_peg_moves_modulo(items, 1_000_007))
}

fn main() {
    run(solve)
}
