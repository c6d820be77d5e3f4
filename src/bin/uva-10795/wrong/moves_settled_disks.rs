//! Starts from disk n, even if it is already in place.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering, Reader};

pub fn main() {
    let mut read = Reader::new();
    for case in 1.. {
        let n = read.number();
        if n == 0 {
            break;
        }
        let (start, goal) = (read.list(n), read.list(n));
        let spare = (2 * (start[n - 1] + goal[n - 1]) - 1) % 3 + 1;
        let moves = gathering(&start[..n - 1], spare) + 1 + gathering(&goal[..n - 1], spare);
        println!("Case {case}: {}", if start == goal { 0 } else { moves });
    }
}
