//! Always parks half of the disks.
//!
//! Verdict: wrong answer
//! Report: the output differs

pub fn main() {
    let mut fewest = vec![0];
    for n in 1..=12 {
        fewest.push(2 * fewest[n / 2] + (1 << (n - n / 2)) - 1);
        println!("{}", fewest[n]);
    }
}
