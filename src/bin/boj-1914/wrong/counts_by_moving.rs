//! Finds the count by making every move.
//!
//! Verdict: time limit

use crate::support::{moves, numbers};

fn count(n: u32) -> u128 {
    if n == 0 {
        0
    } else {
        count(std::hint::black_box(n - 1)) + 1 + count(n - 1)
    }
}

pub fn main() {
    let n = numbers()[0];
    println!("{}", count(n));
    if n <= 20 {
        print!(
            "{}",
            moves(n, 1, 3).iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>()
        );
    }
}
