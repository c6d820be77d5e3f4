//! beecrowd 2251: Towers of Hanoi
//!
//! <https://judge.beecrowd.com/en/problems/view/2251>
//!
//! For each n, count the fewest moves on three pegs.
//!
//! - Also: SPOJ OBIHANOI, OBI 2003.
//! - Input: an n a line, 1 to 30, until 0.
//! - Output: `Teste i` for case i, the count, and an empty line.
//! - Limits: 1 s.
//!
//! Idea: the largest disk can move only while the others wait on the spare peg, so the tower above
//! it travels twice: f(n) = 2 f(n-1) + 1 = 2^n - 1 moves, and no other way is as short. A case
//! takes constant time.
//!
//! Trap: the word is the Portuguese `Teste`, and the last case has its empty line too.
//!
//! Not confirmed: the memory limit.

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use hanoi::tower::{Peg, Transfer, MAX_COUNTED};

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Cases::UntilZero.each(input, out, |input, out, case| {
        let disks = input.number("the number of disks", 1..=MAX_COUNTED)?;
        let moves = Transfer { disks, from: Peg::A, to: Peg::C }.total();
        writeln!(out, "Teste {}\n{}\n", case, moves)
    })
}

fn main() {
    run(solve)
}
