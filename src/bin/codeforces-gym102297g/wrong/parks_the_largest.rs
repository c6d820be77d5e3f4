//! Wants a waiting place for the largest disk too.
//!
//! Verdict: wrong answer
//! Report: found | Grid #1: impossible

use crate::support::numbers;

pub fn main() {
    for (number, case) in (1..).zip(numbers::<u32>()[1..].chunks(2)) {
        let answer = if case[0] <= (case[1] - 1).pow(2) {
            (2 * case[0] * (case[1] - 1)).to_string()
        } else {
            "impossible".into()
        };
        println!("Grid #{number}: {answer}\n");
    }
}
