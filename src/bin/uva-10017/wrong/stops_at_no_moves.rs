//! Takes k = 0 for the closing line.
//!
//! Verdict: wrong answer
//! Report:   1 0
//! Report: The program printed nothing.

use crate::support::{numbers, piles_after};

pub fn main() {
    for (number, case) in (1..).zip(numbers::<u128>().chunks(2).take_while(|case| case[1] > 0)) {
        println!("Problem #{number}\n");
        for step in 0..=case[1] {
            for (name, pile) in "ABC".chars().zip(piles_after(case[0], step, 3)) {
                println!("{}", format!("{name}=>   {}", pile.join(" ")).trim_end());
            }
            println!();
        }
    }
}
