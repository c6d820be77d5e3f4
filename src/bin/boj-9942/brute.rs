use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(format!("Case 1: {}", four_pegs(words.up_to(1000).filter(|n| n % 10 == 0 || *n < 70)?)))
}
