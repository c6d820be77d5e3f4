//! Compares k with powers of two in a double.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    for case in numbers::<f64>().chunks(2).take_while(|case| case[0] > 0.0) {
        let mut disk = case[0] as i32;
        let mut step = case[1];
        while disk > 1 && step != 2f64.powi(disk - 1) {
            step %= 2f64.powi(disk - 1);
            disk -= 1;
        }
        println!("{disk}");
    }
}
