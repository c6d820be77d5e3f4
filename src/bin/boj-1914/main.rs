//! Baekjoon 1914: 하노이 탑
//!
//! Count the fewest moves that carry n disks from peg 1 to peg 3, and list them if n is 20 or less.
//!
//! - Input: n, 1 to 100.
//! - Output: the count in full; for n up to 20, then one line for each move, such as `1 3`.
//!
//! Idea: the recursion of classic-recursive takes f(n) = 2 f(n-1) + 1 = 2^n - 1 moves. The formula
//! gives the count at once, while making the moves would never end.
//!
//! Trap: the count needs 100 bits.
//!
//! Trap: n = 20 lists its moves, but n = 21 does not.

use hanoi::solution::{run, Input, Output, Result};

const MOST_LISTED: u32 = 20;

/// Appends the moves that carry `n` disks. The pegs are the digits 1, 2 and 3 in ASCII.
fn carry(n: u32, [from, to, spare]: [u8; 3], text: &mut Vec<u8>) {
    if n > 0 {
        carry(n - 1, [from, spare, to], text);
        text.extend_from_slice(&[from, b' ', to, b'\n']);
        carry(n - 1, [spare, to, from], text);
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 0..=127)?;
    let mut text = format!("{}\n", 2u128.pow(disks) - 1).into_bytes();
    if disks <= MOST_LISTED {
        carry(disks, *b"132", &mut text);
    }
    out.bytes(&text)
}

fn main() {
    run(solve)
}
