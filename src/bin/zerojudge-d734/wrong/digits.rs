//! Prints the pegs as it has read them.
//!
//! Verdict: wrong answer
//! Report: expected a peg (a, b or c)

use crate::support::Reader;

fn bring(disk: usize, to: usize, pegs: &mut [usize]) -> u32 {
    let from = pegs[disk - 1];
    if from == to {
        return 0;
    }
    let cleared: u32 = (1..disk).rev().map(|smaller| bring(smaller, 6 - from - to, pegs)).sum();
    println!("ring {disk} : {from} -> {to}");
    pegs[disk - 1] = to;
    cleared + 1
}

pub fn main() {
    let mut read = Reader::new();
    let disks = read.number();
    let mut pegs = read.list(disks);
    let goal = read.list(disks);
    println!(
        "{}",
        (1..=disks).rev().map(|disk| bring(disk, goal[disk - 1], &mut pegs)).sum::<u32>()
    );
}
