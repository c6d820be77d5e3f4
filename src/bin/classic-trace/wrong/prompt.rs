//! Prints the textbook's prompt.
//!
//! Verdict: wrong answer
//! Report: there is text before the answer: a prompt?

use crate::support::{letter, moves, numbers};

pub fn main() {
    print!("请输入n的值：");
    for (step, (disk, from, to)) in (1..).zip(moves(numbers()[0], 1, 3)) {
        println!("{step}: {disk} from {} ——> {} ", letter(from), letter(to));
    }
}
