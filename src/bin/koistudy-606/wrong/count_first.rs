//! Prints the count before the moves.
//!
//! Verdict: wrong answer
//! Report: line 1: this is not a move

use crate::support::numbers;

fn cross(n: u32, from: char, to: char) {
    if n > 0 {
        cross(n - 1, from, to);
        println!("{n} : {from}->B");
        cross(n - 1, to, from);
        println!("{n} : B->{to}");
        cross(n - 1, from, to);
    }
}

pub fn main() {
    let n = numbers()[0];
    println!("{}", 3u32.pow(n) - 1);
    cross(n, 'A', 'C');
}
