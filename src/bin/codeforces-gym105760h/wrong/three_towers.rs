//! Uses only three of the towers.
//!
//! Verdict: wrong answer
//! Report: move 19 is too many: at most 18 are allowed

use crate::support::{moves, numbers};

pub fn main() {
    let input = numbers::<usize>();
    let towers = [0, input[1], (1..).find(|tower| !input[1..].contains(tower)).unwrap(), input[2]];
    let list = moves((input[0] * (input[0] - 1) / 2) as u32, 1, 3);
    println!("{}", list.len());
    list.iter().for_each(|&(_, from, to)| println!("{} {}", towers[from], towers[to]));
}
