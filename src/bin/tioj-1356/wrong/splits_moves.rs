//! Solves the usual puzzle, and splits each forbidden move in two.
//!
//! Verdict: wrong answer
//! Report: on the smaller disk

use crate::support::{moves, numbers};

pub fn main() {
    let split = |(_, from, to): (u32, usize, usize)| {
        if from + to == 4 {
            vec![(from, 2), (2, to)]
        } else {
            vec![(from, to)]
        }
    };
    for (step, (from, to)) in (1..).zip(moves(numbers()[0], 1, 3).into_iter().flat_map(split)) {
        println!("#{step} : move the dish from #{from} to #{to}");
    }
}
