//! Codeforces 2073D: Tower of Hanoi
//!
//! Disk i stands on rod p(i), and disk 1 is the smallest. `c x y` puts disk x on rod y. `s l r`
//! asks: if only the disks l to r were there, how many moves would gather them on rod 1? A question
//! changes nothing.
//!
//! - Input: `n q`, each 1 to 100000, then the n rods, then q lines with a change or a question.
//!   There is at least one question.
//! - Output: one line for each question, with the count modulo 998244353.
//!
//! Idea: one question is the loop of poj-1920. It goes from disk r down to disk l with a target
//! rod, which is rod 1 at first. A disk that is not on the target moves once, and the s smaller
//! disks of the range then follow it in 2^s - 1 moves. Together that is 2^s moves. So each disk
//! gives one bit of the answer: 1 if it is not on the target. In that case, the spare rod becomes
//! the target of the smaller disks.
//!
//! So a range of disks acts like a function: it takes a target rod, and gives a number of moves and
//! the next target. There are three rods, so store all three results. Two neighbouring ranges can
//! be joined into one, so a segment tree applies. A change or a question takes O(log n).
//!
//! ```text
//! disks 4 and 3 are on rods 3 and 3:   target 1 gives 3 moves (11), and passes on target 1
//! disks 2 and 1 are on rods 1 and 2:   target 1 gives 1 move  (01), and passes on target 3
//! all four, the larger ones first:     target 1 gives 3 * 2^2 + 1 = 13 moves (1101)
//! ```
//!
//! Trap: a loop over the range for each question takes O(n q), which is too slow.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

enum Operation {
    Change,
    Question,
}

fn operation(word: &str) -> Option<Operation> {
    match word {
        "c" => Some(Operation::Change),
        "s" => Some(Operation::Question),
        _ => None,
    }
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let disks = input.number("the number of disks", 1..=1_000_000)?;
    let operations = input.number("the number of operations", 0..=u32::MAX)?;
    let mut rods = Vec::new();
    for _ in 0..disks {
        rods.push(input.number("a rod", 1..=3)?);
    }
    let mut tree = solution::SegmentTree::new(&rods);
    for _ in 0..operations {
        let kind = input.parse("`c` or `s`", operation)?;
        let disk = input.number("a disk", 1..=disks)?;
        match kind {
            Operation::Change => tree.change(disk, input.number("a rod", 1..=3)?),
            Operation::Question => {
                let last = input.number("the last disk", disk..=disks)?;
                tree.answer(disk, last, out)?;
            }
        }
    }
    Ok(())
}

fn main() {
    run(solve)
}
