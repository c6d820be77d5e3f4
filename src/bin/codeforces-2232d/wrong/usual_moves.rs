//! Makes the usual moves, whatever the a_i are.
//!
//! Verdict: wrong answer
//! Report: but it needs exactly

use crate::support::numbers;

fn carry(n: usize, from: usize, to: usize, moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    carry(n - 1, from, 6 - from - to, moves);
    moves.push(format!("{n} {from} {to}"));
    carry(n - 1, 6 - from - to, to, moves);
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
        carry(layers, 1, 3, &mut moves);
        println!("YES\n{}\n{}", moves.len(), moves.join("\n"));
    }
}
