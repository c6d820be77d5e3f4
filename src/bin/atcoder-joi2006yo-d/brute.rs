use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(cups(words)?)
}
