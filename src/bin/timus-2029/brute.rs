use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(7)?;
    line(shortest(&tower(disks, 0, 3), &words.letters(7)?).len())
}
