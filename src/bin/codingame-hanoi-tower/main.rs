//! CodinGame: Hanoi tower
//!
//! Draw the position after k moves of the shortest transfer of n disks from the left peg to the
//! right one. Then give the length of the whole transfer.
//!
//! - Input: n, 3 to 10, and on a second line k, from 1 to 2^n - 1.
//! - Output: n rows, the top row first, and then the number of all moves. A row has three fields of
//!   2n + 1 characters, with one space between them. In the middle of a field are 2d + 1 signs `#`
//!   for disk d, or one `|`. A row does not end with spaces.
//!
//! Idea: go from the largest disk down. Write k in binary with n digits. The first digit belongs to
//! disk n, and says whether that disk has moved. That tells which transfer the smaller disks are
//! in, as spoj-han01 explains. Then draw the piles row by row.
//!
//! Trap: the last line is the total, not the number of moves that are left.

use hanoi::peg::Peg;
use hanoi::solution::{run, Input, Output, Result};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks: usize = input.number("the number of disks", 1..=127)?;
    let total = (1u128 << disks) - 1;
    let moves = input.number("the number of moves", 0..=total)?;
    let mut piles = [Vec::new(), Vec::new(), Vec::new()];
    let (mut from, mut to) = (Peg::A, Peg::C);
    for disk in (1..=disks).rev() {
        if moves >> (disk - 1) & 1 == 0 {
            piles[from as usize].push("#".repeat(2 * disk + 1));
            to = from.third(to);
        } else {
            piles[to as usize].push("#".repeat(2 * disk + 1));
            from = from.third(to);
        }
    }
    for level in (0..disks).rev() {
        let mut row = String::new();
        for pile in &piles {
            let shape = pile.get(level).map_or("|", String::as_str);
            row += &format!("{:^1$} ", shape, 2 * disks + 1);
        }
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "{}", total)
}

fn main() {
    run(solve)
}
