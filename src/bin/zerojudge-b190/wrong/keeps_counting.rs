//! Does not reset its counter.
//!
//! Verdict: wrong answer
//! Report: the count disagrees

use crate::support::{letter, moves, numbers};

pub fn main() {
    let mut made = 0;
    for n in numbers::<u32>() {
        let mut here = 0;
        for disk in (1..=n).rev() {
            let goal = 2 - disk as usize % 2;
            if here != goal {
                for (disk, from, to) in
                    [moves(disk - 1, here + 1, 4 - here - goal), vec![(disk, here + 1, goal + 1)]]
                        .concat()
                {
                    println!(
                        "{}",
                        format!("ring {disk} : {} -> {}", letter(from), letter(to)).to_lowercase()
                    );
                    made += 1;
                }
                here = 3 - here - goal;
            }
        }
        println!("共移動了 {made} 步");
    }
}
