//! Carries the smaller layers back, even if none stayed behind.
//!
//! Verdict: wrong answer
//! Report: at most 8 are allowed

use crate::support::numbers;

fn carry(n: usize, from: usize, to: usize, above: &[usize], moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    let (aside, spare) = (n - 1 - above[n - 1], 6 - from - to);
    carry(aside, from, spare, above, moves);
    moves.push(format!("{n} {from} {to}"));
    carry(aside, spare, from, above, moves);
    carry(n - 1, from, to, above, moves);
}

pub fn main() {
    let mut numbers = numbers().into_iter().skip(1);
    while let Some(layers) = numbers.next() {
        let above = Vec::from_iter(numbers.by_ref().take(layers));
        if above.iter().enumerate().any(|(smaller, &count)| count > smaller) {
            println!("NO");
            continue;
        }
        let mut moves = Vec::new();
        carry(layers, 1, 3, &above, &mut moves);
        println!("YES\n{}\n{}", moves.len(), moves.join("\n"));
    }
}
