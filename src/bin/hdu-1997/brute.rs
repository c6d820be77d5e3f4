use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(positions(words.up_to(7)?, 2).contains(&words.piles()))
}
