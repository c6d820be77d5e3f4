//! Keeps the last n when there is nothing more to read.
//!
//! Verdict: output limit
//! Report: It repeats the last answer

use crate::support::numbers;

pub fn main() {
    let mut sizes = numbers().into_iter();
    let mut n = 0;
    let mut out = std::io::BufWriter::new(std::io::stdout());
    loop {
        n = sizes.next().unwrap_or(n);
        std::io::Write::write_fmt(&mut out, format_args!("{}\n", 3u64.pow(n) - 1)).unwrap();
    }
}
