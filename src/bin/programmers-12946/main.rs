//! Programmers 12946: 하노이의 탑
//!
//! Return the shortest list of `[from, to]` pairs that carries n disks from peg 1 to peg 3. The
//! file must have its own includes and imports. You submit a function, and the site calls it.
//!
//! - Input: n, 1 to 15.
//! - Output: the returned list, such as `[[1,2],[1,3],[2,3]]`.
//!
//! Idea: carry n - 1 disks to the spare peg, move the largest, and carry the n - 1 onto it. This is
//! the recursion of classic-recursive. Here it adds each move to a list, in place of printing it.
//! All calls share that one list.
//!
//! Trap: the spare peg is not always peg 2. It is the peg that the current call does not name.

use hanoi::solution::{run, Input, Output, Result};

fn carry(n: u32, from: u32, to: u32, spare: u32, moves: &mut Vec<[u32; 2]>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, spare, to, moves);
    moves.push([from, to]);
    carry(n - 1, spare, to, from, moves);
}

fn solution(n: u32) -> Vec<[u32; 2]> {
    let mut moves = Vec::new();
    carry(n, 1, 3, 2, &mut moves);
    moves
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    // The whole list is kept in memory.
    let disks = input.number("the number of disks", 0..=22)?;
    write!(out, "[")?;
    for (index, [from, to]) in solution(disks).iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{}[{},{}]", comma, from, to)?;
    }
    writeln!(out, "]")
}

fn main() {
    run(solve)
}
