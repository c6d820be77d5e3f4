//! Says `NO` only if some a_i is n or more.
//!
//! Verdict: wrong answer
//! Report: it says YES, but this case cannot be solved

use crate::support::numbers;

fn carry(n: usize, from: usize, to: usize, above: &[usize], moves: &mut Vec<String>) {
    if n == 0 {
        return;
    }
    let (aside, spare) = ((n - 1).saturating_sub(above[n - 1]), 6 - from - to);
    carry(aside, from, spare, above, moves);
    moves.push(format!("{n} {from} {to}"));
    if above[n - 1] == 0 {
        carry(aside, spare, to, above, moves);
    } else {
        carry(aside, spare, from, above, moves);
        carry(n - 1, from, to, above, moves);
    }
}

pub fn main() {
    let mut numbers = numbers().into_iter().skip(1);
    while let Some(layers) = numbers.next() {
        let above = Vec::from_iter(numbers.by_ref().take(layers));
        if above.iter().any(|&count| count >= layers) {
            println!("NO");
            continue;
        }
        let mut moves = Vec::new();
        carry(layers, 1, 3, &above, &mut moves);
        println!("YES\n{}\n{}", moves.len(), moves.join("\n"));
    }
}
