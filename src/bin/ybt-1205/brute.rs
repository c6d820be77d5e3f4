use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let (disks, names) = (words.up_to(16)?, [(); 3].map(|()| words.word()));
    Some(lines(&recursion(disks, 0, 1), names, |_, disk, from, to| format!("{from}->{disk}->{to}")))
}
