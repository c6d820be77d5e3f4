use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(doubled(words.up_to(3000)?, 1))
}
