//! Prints an empty line only between cases.
//!
//! Verdict: presentation error
//! Report: the closing empty line is missing

use crate::support::numbers;

pub fn main() {
    let sizes = numbers::<u32>().into_iter().take_while(|&n| n > 0);
    let cases: Vec<_> =
        (1..).zip(sizes).map(|(case, n)| format!("Teste {case}\n{}\n", (1 << n) - 1)).collect();
    print!("{}", cases.join("\n"));
}
