//! Counts as if the disks on rod 3 were in order.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::{gathering, piles_after, words};

pub fn main() {
    let input = words();
    let disks = input[0].parse().unwrap();
    let step = u128::from_str_radix(&input[1], 2).unwrap();
    let on_second = &piles_after(disks, step, 3)[1];
    let rods =
        Vec::from_iter(
            (1..=disks).map(|disk| if on_second.contains(&disk.to_string()) { 2 } else { 3 }),
        );
    println!("{:b}", gathering(&rods, 3));
}
