//! Leaves out the full stop.
//!
//! Verdict: wrong answer
//! Report: the text after the moves differs

use crate::support::numbers;

fn cross(n: u32, from: &str, to: &str) {
    if n > 0 {
        cross(n - 1, from, to);
        println!("Move {n} from {from} to mid");
        cross(n - 1, to, from);
        println!("Move {n} from mid to {to}");
        cross(n - 1, from, to);
    }
}

pub fn main() {
    let n = numbers()[0];
    cross(n, "left", "right");
    println!("It will move {} steps", 3u32.pow(n) - 1);
}
