//! Lets the three-peg counts overflow.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

pub fn main() {
    let mut table = vec![Vec::from_iter((0..=200).map(|n| 2i64.pow(n) - 1))];
    for pegs in 4..=20 {
        let mut row = vec![0];
        for n in 1..=200 {
            row.push((0..n).map(|k| 2 * row[k] + table[pegs - 4][n - k]).min().unwrap());
        }
        table.push(row);
    }
    for (number, case) in (1..).zip(numbers::<usize>().chunks(2).take_while(|case| case[1] > 0)) {
        println!("Case {number}: {}", table[case[1] - 3][case[0]]);
    }
}
