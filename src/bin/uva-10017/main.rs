//! UVa 10017: The Never Ending Towers of Hanoi
//!
//! Show the start, and the position after each of the first k moves, of the shortest transfer of n
//! disks from A to C.
//!
//! - Input: lines `n k`, with n from 1 to 250 and k below both 2^n and 65536, until `0 0`.
//! - Output: `Problem #i`, an empty line, and k + 1 positions. A position is three lines such as
//!   `A=>   8 7 4`, from the bottom up, and an empty line. An empty peg has nothing after its
//!   arrow.
//!
//! Idea: the number of a move gives its disk and its pegs, as in boj-23250. So 2^n, which fits no
//! built-in integer, is never needed. Each pile is kept as the text that shows it. A move cuts the
//! last word from one text and adds it to another.
//!
//! Trap: k may be 0. Only `0 0` ends the input.
//!
//! Trap: an empty peg has no spaces after its arrow.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};

const MAX_MOVES: usize = 1_000_000;
/// The piles in the order in which disk n visits them, and in the order for disk n - 1.
const CIRCLES: [[usize; 3]; 2] = [[0, 2, 1], [0, 1, 2]];

fn show(piles: &[String; 3], out: &mut Output) -> Result<()> {
    for (label, pile) in ["A=>", "\nB=>", "\nC=>"].iter().zip(piles) {
        out.bytes(label.as_bytes())?;
        if !pile.is_empty() {
            out.bytes(b"  ")?;
            out.bytes(pile.as_bytes())?;
        }
    }
    out.bytes(b"\n\n")
}

fn solve_case(input: &mut Input, out: &mut Output, case: u64) -> Result<()> {
    let disks: usize = input.number("the number of disks", 1..=1000)?;
    let most = MAX_MOVES.min((1 << disks.min(30)) - 1);
    let moves = input.number("the number of moves", 0..=most)?;
    let mut piles = [String::new(), String::new(), String::new()];
    piles[0].extend((1..=disks).rev().map(|disk| format!(" {}", disk)));
    writeln!(out, "Problem #{}\n", case)?;
    show(&piles, out)?;
    for step in 1..=moves {
        let disk = step.trailing_zeros() as usize + 1;
        let circle = CIRCLES[(disks - disk) % 2];
        let hops = step >> disk;
        let source = &mut piles[circle[hops % 3]];
        let top = source.split_off(source.rfind(' ').unwrap_or(0));
        piles[circle[(hops + 1) % 3]] += &top;
        show(&piles, out)?;
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, solve_case)
}

fn main() {
    run(solve)
}
