use crate::catalog::brute_force::*;

pub fn answer(words: &mut Words) -> Option<String> {
    let disks = words.up_to(6)?;
    line(shortest_moving_once(&words.position(disks, 3), &words.position(disks, 3)).len())
}
