use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let stacks = positions(words.up_to(9)?, 1).swap_remove(words.number());
    (1..)
        .zip(stacks)
        .map(|(peg, stack)| line(format!("{peg}: {}", joined(stack, "|")).trim_end()))
        .collect()
}
