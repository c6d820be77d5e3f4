//! Goes by way of the count plus one, as a power from `pow` in a 32-bit integer.
//!
//! Verdict: wrong answer
//! Report: expected | 2147483647

use crate::support::{gathering, Reader};

pub fn main() {
    let mut reader = Reader::new();
    for _ in 0..reader.number() {
        let disks = reader.number();
        let one_more = (gathering(&reader.list(disks), 3) + 1) as f64;
        println!("{}", one_more as i32 - 1);
    }
}
