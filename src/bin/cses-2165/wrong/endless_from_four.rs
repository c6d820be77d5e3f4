//! Stops its loop when a 3-bit counter reaches the total, which it cannot from 4 disks on.
//!
//! Verdict: time limit

use crate::support::{moves, numbers};

pub fn main() {
    let n = numbers()[0];
    let mut count = 0;
    while std::hint::black_box(count) != (1 << n) - 1 {
        count = (count + 1) % 8;
    }
    println!("{count}");
    moves(n, 1, 3).iter().for_each(|(_, from, to)| println!("{from} {to}"));
}
