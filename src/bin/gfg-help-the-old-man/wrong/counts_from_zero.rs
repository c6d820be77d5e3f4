//! Takes the item at place n of the list of moves.
//!
//! Verdict: wrong answer
//! Report: expected | [1,2]
//! Report: found | [1,3]

use crate::support::numbers;

fn carry(n: usize, from: usize, to: usize, moves: &mut Vec<[usize; 2]>) {
    if n > 0 {
        carry(n - 1, from, 6 - from - to, moves);
        moves.push([from, to]);
        carry(n - 1, 6 - from - to, to, moves);
    }
}

pub fn main() {
    let numbers = numbers();
    let mut moves = Vec::new();
    carry(numbers[0], 1, 3, &mut moves);
    let [from, to] = moves[numbers[1] % moves.len()];
    println!("[{from},{to}]");
}
