//! Skips empty lines, and takes the next three lines as the piles.
//!
//! Verdict: runtime error
//! Report: index out of bounds

use crate::support::gathering;

pub fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<_> = text.lines().filter(|line| !line.is_empty()).collect();
    let mut pegs = vec![0; lines[0].parse().unwrap()];
    for peg in 1..=3 {
        lines[peg + 1].split(' ').for_each(|disk| pegs[disk.parse::<usize>().unwrap() - 1] = peg);
    }
    let best = pegs[pegs.len() - 1];
    println!("{best}\n{}", gathering(&pegs, best) % 1_000_000);
}
