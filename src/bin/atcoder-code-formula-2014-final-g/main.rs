//! AtCoder code_formula_2014_final_g: ノイハの塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::solution::{run, Input, Output, Result};

pub fn read_pile(input: &mut Input) -> Result<Vec<usize>> {
    let disks = input.number("the number of disks", 1..=10_000)?;
    let mut pile = Vec::new();
    let mut is_listed = vec![false; disks + 1];
    for _ in 0..disks {
        let disk = input.number("a disk", 1..=disks)?;
        if std::mem::replace(&mut is_listed[disk], true) {
            return Err(input.error(format!("disk {} is listed twice", disk)));
        }
        pile.push(disk);
    }
    Ok(pile)
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    Ok(solution::print_moves(read_pile(input)?, out)?)
}

fn main() {
    run(solve)
}
