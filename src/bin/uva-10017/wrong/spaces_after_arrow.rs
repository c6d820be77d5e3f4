//! Prints the three spaces for an empty peg too.
//!
//! Verdict: presentation error
//! Report: the line ends in 3 extra spaces

use crate::support::{numbers, piles_after};

pub fn main() {
    for (number, case) in (1..).zip(numbers::<u128>().chunks(2).take_while(|case| case[0] > 0)) {
        println!("Problem #{number}\n");
        for step in 0..=case[1] {
            for (name, pile) in "ABC".chars().zip(piles_after(case[0], step, 3)) {
                println!("{name}=>   {}", pile.join(" "));
            }
            println!();
        }
    }
}
