//! Shows the source, the spare and the target of each call, and not rods 1, 2 and 3.
//!
//! Verdict: wrong answer
//! Report: line 2
//! Report: expected | [2] [1] []
//! Report: found | [2] [] [1]

use crate::support::{moves, numbers};

pub fn main() {
    let disks = numbers()[0];
    let mut rods: [Vec<u32>; 3] = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut text = format!("{:?} [] []", rods[0]);
    for (disk, from, to) in moves(disks, 0, 2) {
        rods[from].pop();
        rods[to].push(disk);
        text += &format!("\n{:?} {:?} {:?}", rods[from], rods[3 - from - to], rods[to]);
    }
    println!("{text:?}");
}
