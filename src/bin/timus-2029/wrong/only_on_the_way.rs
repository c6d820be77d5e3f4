//! Prints -1 for a position off the transfers to B and to C.
//!
//! Verdict: wrong answer
//! Report: found | -1

use crate::support::{gathering, words};

pub fn main() {
    let pegs = Vec::from_iter(words()[1].bytes().map(|letter| usize::from(letter - b'@')));
    let made = gathering(&pegs, 1);
    let is_on_the_way = (2..=3).any(|goal| made + gathering(&pegs, goal) == (1 << pegs.len()) - 1);
    println!("{}", if is_on_the_way { made as i64 } else { -1 });
}
