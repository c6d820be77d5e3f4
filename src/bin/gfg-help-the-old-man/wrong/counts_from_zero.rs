//! Takes the item at place n of the list of moves.
//!
//! Verdict: wrong answer
//! Report: expected | [1,2]
//! Report: found | [1,3]

use crate::support::{moves, numbers};

pub fn main() {
    let numbers: Vec<u32> = numbers();
    let list = moves(numbers[0], 1, 3);
    let (_, from, to) = list[numbers[1] as usize % list.len()];
    println!("[{from},{to}]");
}
