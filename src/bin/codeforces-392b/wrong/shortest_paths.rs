//! Replaces each price by the cheapest path between its rods.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::numbers;

fn cost(n: usize, from: usize, to: usize, price: &[usize]) -> usize {
    if n == 0 {
        return 0;
    }
    let spare = 3 - from - to;
    let cheapest = price[3 * from + to].min(price[3 * from + spare] + price[3 * spare + to]);
    cost(n - 1, from, spare, price) + cheapest + cost(n - 1, spare, to, price)
}

pub fn main() {
    let input = numbers();
    println!("{}", cost(input[9], 0, 2, &input));
}
