//! Adds a newline to each line, the last one too.
//!
//! Verdict: wrong answer
//! Report: the string ends with a newline

use crate::support::numbers;

fn carry(n: u32, from: usize, to: usize, rods: &mut [Vec<u32>; 3], text: &mut String) {
    if n > 0 {
        carry(n - 1, from, 3 - from - to, rods, text);
        rods[from].pop();
        rods[to].push(n);
        *text += &format!("{:?} {:?} {:?}\n", rods[0], rods[1], rods[2]);
        carry(n - 1, 3 - from - to, to, rods, text);
    }
}

pub fn main() {
    let disks = numbers()[0];
    let mut rods = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut text = format!("{:?} [] []\n", rods[0]);
    carry(disks, 0, 2, &mut rods, &mut text);
    println!("{text:?}");
}
