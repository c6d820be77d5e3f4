use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let steps = recursion(words.up_to(14)?, 0, 2);
    let (disk, from, to) = steps[words.number() - 1];
    line(format!("#{disk}: {}->{}\n{}", LETTERS[from], LETTERS[to], steps.len()))
}
