//! Prints the moves that are left.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{numbers, piles_after};

pub fn main() {
    let input = numbers();
    let piles = piles_after(input[0], input[1], 3);
    let width = 2 * input[0] as usize + 1;
    for level in (0..input[0] as usize).rev() {
        let shape = |pile: &Vec<String>| {
            pile.get(level)
                .map_or("|".into(), |disk| "#".repeat(2 * disk.parse::<usize>().unwrap() + 1))
        };
        println!(
            "{}",
            Vec::from_iter(piles.iter().map(|pile| format!("{:^width$}", shape(pile))))
                .join(" ")
                .trim_end()
        );
    }
    println!("{}", (1 << input[0]) - 1 - input[1]);
}
