//! Asks for the input on standard output.
//!
//! Verdict: wrong answer
//! Report: line 1: there is text before the answer: a prompt?

use crate::support::{moves, numbers};

pub fn main() {
    print!("Enter the number of disks: ");
    let n = numbers()[0];
    println!("{}", (1 << n) - 1);
    moves(n, 1, 3).iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
