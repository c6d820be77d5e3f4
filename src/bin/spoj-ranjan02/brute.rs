use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    line(transfer_by_neighbours(words.up_to(7)?).len())
}
