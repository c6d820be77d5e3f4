use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(format!("需要移动 {} 次", doubled(words.up_to(3000)?, 1)))
}
