//! Counts in a double.
//!
//! Verdict: wrong answer
//! Report: Input: 54
//! Report: more digits than a `double` holds

use crate::support::numbers;

pub fn main() {
    println!("需要移动 {:.0} 次", 2f64.powi(numbers()[0]) - 1.0);
}
