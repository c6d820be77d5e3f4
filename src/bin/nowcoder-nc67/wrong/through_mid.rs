//! Lets every move start or end on `mid`.
//!
//! Verdict: wrong answer
//! Report: legal but too long

use crate::support::numbers;

fn cross(n: u32, from: &str, to: &str) -> Vec<String> {
    if n == 0 {
        return Vec::new();
    }
    let hop = |from, to| vec![format!("\"move from {from} to {to}\"")];
    let there = cross(n - 1, from, to);
    let back = cross(n - 1, to, from);
    [there.clone(), hop(from, "mid"), back, hop("mid", to), there].concat()
}

pub fn main() {
    println!("[{}]", cross(numbers()[0], "left", "right").join(","));
}
