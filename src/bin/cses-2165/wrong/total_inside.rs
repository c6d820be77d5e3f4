//! Prints the count after every move.
//!
//! Verdict: wrong answer
//! Report: line 3: the output must end before this line
//! Report: The puzzle is already solved

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    println!("{}", (1 << n) - 1);
    for (step, (_, from, to)) in (1..).zip(moves(n, 1, 3)) {
        println!("{from} {to}\n{step}");
    }
}
