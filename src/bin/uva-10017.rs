//! UVa 10017: The Never Ending Towers of Hanoi
//!
//! <https://onlinejudge.org/external/100/10017.pdf>
//!
//! Show the start, and the position after each of the first k moves, of the shortest transfer of n
//! disks from A to C.
//!
//! - Input: lines `n k`, with n from 1 to 250 and k below both 2^n and 65536, until `0 0`.
//! - Output: `Problem #i`, an empty line, and k + 1 positions. A position is three lines such as
//!   `A=>   8 7 4`, from the bottom up, and an empty line.
//! - Limits: not confirmed.
//!
//! Idea: the number of a move gives its pegs, with no need for 2^n. Keep each pile as the text
//! that shows it; a move cuts the last word from one text and adds it to another. The time goes
//! into writing.
//!
//! Trap: 2^250 fits no built-in integer. k may be 0, and an empty peg has nothing after its arrow.
//!
//! Not confirmed: the address.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer};

const MAX_DISKS: u32 = 1000;
const MAX_MOVES: u128 = 1_000_000;

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilTwoZeros.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 1..=MAX_DISKS)?;
        let most = 2u128.checked_pow(disks).map_or(MAX_MOVES, |power| MAX_MOVES.min(power - 1));
        let moves = input.number("the number of moves", 0..=most)?;
        let transfer = Transfer { disks, from: Peg::A, to: Peg::C };
        let mut piles = [String::new(), String::new(), String::new()];
        piles[0].extend((1..=disks).rev().map(|disk| format!(" {}", disk)));
        writeln!(out, "Problem #{}\n", case)?;
        show(&piles, out)?;
        for next in (1..=moves).map(|step| transfer.nth_move(step)) {
            let source = &mut piles[next.from as usize];
            let top = source.split_off(source.rfind(' ').unwrap_or(0));
            piles[next.to as usize] += &top;
            show(&piles, out)?;
        }
        Ok(())
    })
}

fn show(piles: &[String; 3], out: &mut Output) -> Result<()> {
    for (&label, pile) in ["A=>", "\nB=>", "\nC=>"].iter().zip(piles) {
        for text in &[label, if pile.is_empty() { "" } else { "  " }, pile] {
            out.bytes(text.as_bytes())?;
        }
    }
    out.bytes(b"\n\n")
}

fn main() {
    run(solve)
}
