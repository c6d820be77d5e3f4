//! Makes every move.
//!
//! Verdict: time limit

use crate::support::{letter, numbers};

fn carry(n: u32, from: usize, to: usize, count: &mut [[u64; 4]; 4]) {
    if n > 0 {
        carry(n - 1, from, 6 - from - to, count);
        count[from][to] += 1;
        carry(n - 1, 6 - from - to, to, count);
    }
}

pub fn main() {
    let n = numbers()[0];
    let mut count = [[0; 4]; 4];
    carry(n, 1, 3, &mut count);
    for (from, to) in [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
        println!("{}->{}:{}", letter(from), letter(to), count[from][to]);
    }
    println!("SUM:{}", (1u64 << n) - 1);
}
