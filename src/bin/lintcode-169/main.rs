//! LintCode 169: Tower of Hanoi
//!
//! Return one string for each move of the shortest transfer of n disks from A to C. You submit a
//! function, and the site calls it.
//!
//! - Input: n, 1 to 15.
//! - Output: the returned list, such as `["from A to C"]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. Here it adds each move to a list, in place of printing it.
//! All calls share that one list.
//!
//! Trap: the tower must end on C, so the first call has B as its spare peg.

use hanoi::solution::{run, Input, Output, Result};

fn carry(n: u32, from: char, to: char, spare: char, moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push(format!("from {} to {}", from, to));
    carry(n - 1, spare, to, from, moves);
}

fn tower_of_hanoi(n: u32) -> Vec<String> {
    let mut moves = Vec::new();
    carry(n, 'A', 'C', 'B', &mut moves);
    moves
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 0..=22)?;
    write!(out, "[")?;
    for (index, text) in tower_of_hanoi(disks).iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{}\"{}\"", comma, text)?;
    }
    writeln!(out, "]")
}

fn main() {
    run(solve)
}
