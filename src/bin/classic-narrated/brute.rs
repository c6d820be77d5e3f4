use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(lines(&recursion(words.up_to(16)?, 0, 2), LETTERS, |step, disk, from, to| {
        format!("第{step}次移动 Move {disk}: Move from {from} to {to} !")
    }))
}
