//! Takes the length of a list for the number of disks to carry.
//!
//! Verdict: runtime error
//! Report: [1,0]

use crate::support::words;

fn carry(from: &mut Vec<usize>, to: &mut Vec<usize>, spare: &mut Vec<usize>) {
    if from.len() == 1 {
        return to.extend(from.pop());
    }
    carry(from, spare, to);
    to.extend(from.pop());
    carry(spare, to, from);
}

pub fn main() {
    let mut a = (0..words()[0].split(',').count()).rev().collect();
    let mut c = Vec::new();
    carry(&mut a, &mut c, &mut Vec::new());
    println!("{}", format!("{c:?}").replace(' ', ""));
}
