use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(15)?, 0, 2), LETTERS, |_, disk, from, to| {
        format!("Move ring {disk} from {from} to {to}")
    }))
}
