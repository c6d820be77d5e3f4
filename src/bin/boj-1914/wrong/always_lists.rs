//! Lists the moves for every n.
//!
//! Verdict: wrong answer
//! Report: Input: 21
//! Report: count is right, and the output must end

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    println!("{}", (1u128 << n) - 1);
    print!(
        "{}",
        moves(n, 1, 3).iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>()
    );
}
