//! Makes the usual moves, whatever the a_i are.
//!
//! Verdict: wrong answer
//! Report: but it needs exactly

use crate::support::{moves, numbers};

pub fn main() {
    let mut numbers = numbers().into_iter().skip(1);
    while let Some(layers) = numbers.next() {
        let above = Vec::from_iter(numbers.by_ref().take(layers));
        if above.iter().enumerate().any(|(smaller, &count)| count > smaller) {
            println!("NO");
            continue;
        }
        let list = moves(layers as u32, 1, 3);
        println!("YES\n{}", list.len());
        for (layer, from, to) in list {
            println!("{layer} {from} {to}");
        }
    }
}
