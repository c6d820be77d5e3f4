//! Moves every misplaced disk straight to its goal.
//!
//! Verdict: wrong answer
//! Report: legal but too long

use crate::support::{letter, Reader};

fn bring(disk: usize, to: usize, pegs: &mut [usize]) -> u32 {
    let from = pegs[disk - 1];
    if from == to {
        return 0;
    }
    let cleared: u32 = (1..disk).rev().map(|smaller| bring(smaller, 6 - from - to, pegs)).sum();
    println!("move {disk} from {} to {}", letter(from), letter(to));
    pegs[disk - 1] = to;
    cleared + 1
}

pub fn main() {
    let mut read = Reader::new();
    let disks = read.number();
    let mut pegs = read.piles();
    let goal = read.piles();
    println!(
        "{}",
        (1..=disks).rev().map(|disk| bring(disk, goal[disk - 1], &mut pegs)).sum::<u32>()
    );
}
