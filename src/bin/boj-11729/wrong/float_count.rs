//! Prints the count with six significant digits, as C++ prints a double.
//!
//! Verdict: wrong answer
//! Report: Input: 20
//! Report: floating-point number. The right answer is 1048575

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    let total = 2f64.powi(n as i32) - 1.0;
    if total < 1e6 {
        println!("{total}");
    } else {
        println!("{:.5}e+06", total / 1e6);
    }
    print!(
        "{}",
        moves(n, 1, 3).iter().map(|(_, from, to)| format!("{from} {to}\n")).collect::<String>()
    );
}
