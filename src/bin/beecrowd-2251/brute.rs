use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    Some(format!("Teste 1\n{}\n\n", transfer(words.up_to(7)?, 3).len()))
}
