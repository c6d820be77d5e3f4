//! Shows the source, the spare and the target of each call, and not rods 1, 2 and 3.
//!
//! Verdict: wrong answer
//! Report: line 2
//! Report: expected | [2] [1] []
//! Report: found | [2] [] [1]

use crate::support::numbers;

fn carry(n: u32, from: usize, to: usize, rods: &mut [Vec<u32>; 3], text: &mut String) {
    if n > 0 {
        let spare = 3 - from - to;
        carry(n - 1, from, spare, rods, text);
        rods[from].pop();
        rods[to].push(n);
        *text += &format!("\n{:?} {:?} {:?}", rods[from], rods[spare], rods[to]);
        carry(n - 1, spare, to, rods, text);
    }
}

pub fn main() {
    let disks = numbers()[0];
    let mut rods = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut text = format!("{:?} [] []", rods[0]);
    carry(disks, 0, 2, &mut rods, &mut text);
    println!("{text:?}");
}
