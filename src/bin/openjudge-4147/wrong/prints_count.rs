//! Prints the count after the moves.
//!
//! Verdict: wrong answer
//! Report: the output must end before this line

use crate::support::{moves, words};

pub fn main() {
    let input = words();
    let list = moves(input[0].parse().unwrap(), 1, 3);
    list.iter().for_each(|&(disk, from, to)| println!("{disk}:{}->{}", input[from], input[to]));
    println!("{}", list.len());
}
