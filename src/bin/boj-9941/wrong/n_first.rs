//! Reads n before k.
//!
//! Verdict: wrong answer

use crate::support::{letter, nth_move, numbers};

pub fn main() {
    for (case, pair) in (1..).zip(numbers().chunks(2).take_while(|pair| pair[0] != 0)) {
        let (disk, from, to) = nth_move(pair[0], pair[1]);
        println!("Case {case}: {disk} {} {}", letter(from), letter(to));
    }
}
