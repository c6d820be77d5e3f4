use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(15)?, 0, 2), ["1", "2", "3"], |_, disk, from, to| {
        format!("{disk} : {from} -> {to}")
    }))
}
