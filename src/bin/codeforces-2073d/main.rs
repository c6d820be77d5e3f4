//! Codeforces 2073D: Tower of Hanoi
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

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
                writeln!(out, "{}", tree.fewest_moves(disk, last))?;
            }
        }
    }
    Ok(())
}

fn main() {
    run(solve)
}
