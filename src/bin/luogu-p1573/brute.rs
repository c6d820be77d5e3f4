use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(four_pegs(words.up_to(5000)?) % 1_000_007)
}
