use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = words.letters(9)?;
    line(positions(stacks.concat().len() as u32, 1).iter().rev().position(|seen| *seen == stacks)?)
}
