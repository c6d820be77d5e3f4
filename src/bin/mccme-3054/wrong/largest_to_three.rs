//! Counts odd and even from the largest disk.
//!
//! Verdict: wrong answer
//! Report: Input: 1
//! Report: the goal is 2

use crate::support::{moves, numbers};

pub fn main() {
    let disks = numbers()[0];
    let mut tower = 1;
    for disk in (1..=disks).rev() {
        let goal = if (disks - disk) % 2 == 0 { 3 } else { 2 };
        if tower != goal {
            let spare = 6 - tower - goal;
            for (smaller, from, to) in moves(disk - 1, tower, spare) {
                println!("{smaller} {from} {to}");
            }
            println!("{disk} {tower} {goal}");
            tower = spare;
        }
    }
}
