//! Reads k into a double.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{nth_move, numbers};

pub fn main() {
    let input = numbers::<f64>();
    let (disk, from, to) = nth_move(input[0] as u128, input[1] as u128);
    println!("move {disk} from {from} to {to}");
}
