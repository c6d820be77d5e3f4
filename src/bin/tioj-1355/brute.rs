use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(10)?, 0, 2), ["1", "2", "3"], |step, _, from, to| {
        format!("#{step} : move the dish from #{from} to #{to}")
    }))
}
