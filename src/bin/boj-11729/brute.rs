use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(counted_lines(&recursion(words.up_to(16)?, 0, 2)))
}
