//! Computes in a double.
//!
//! Verdict: wrong answer
//! Report: more digits than a `double` holds

use crate::support::numbers;

pub fn main() {
    numbers()[1..].iter().for_each(|&n| println!("{:.0}", 3f64.powi(n) - 1.0));
}
