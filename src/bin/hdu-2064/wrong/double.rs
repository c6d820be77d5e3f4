//! Computes the power in a double.
//!
//! Verdict: wrong answer
//! Report: more digits than a `double` holds

use crate::support::numbers;

pub fn main() {
    numbers().iter().for_each(|&n| println!("{}", 3f64.powi(n) as i64 - 1));
}
