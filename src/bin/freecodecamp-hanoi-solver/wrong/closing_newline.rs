//! Adds a newline to each line, the last one too.
//!
//! Verdict: wrong answer
//! Report: the string ends with a newline

use crate::support::{moves, numbers};

pub fn main() {
    let disks = numbers()[0];
    let mut rods: [Vec<u32>; 3] = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut text = format!("{:?} [] []\n", rods[0]);
    for (disk, from, to) in moves(disks, 0, 2) {
        rods[from].pop();
        rods[to].push(disk);
        text += &format!("{:?} {:?} {:?}\n", rods[0], rods[1], rods[2]);
    }
    println!("{text:?}");
}
