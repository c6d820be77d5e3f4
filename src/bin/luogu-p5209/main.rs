//! Luogu P5209: [ZJOI2017] 汉诺塔
//!
//! This is the binary. README.md explains the problem, and names the files to submit.

#[allow(dead_code)] // its `main` is for the judge
mod solution;

use hanoi::cases::Cases;
use hanoi::solution::{run, Input, Output, Result};
use std::collections::HashMap;

/// Reads the labels of one size, and adds them to `labels`, counted from 0.
fn read_order(input: &mut Input, k: usize, labels: &mut Vec<usize>) -> Result<()> {
    let mut is_listed = [false; 4];
    for _ in 0..k {
        let label = input.number("a label", 1..=k)? - 1;
        is_listed[label] = true;
        labels.push(label);
    }
    if is_listed[..k].contains(&false) {
        return Err(input.error("a label is listed twice"));
    }
    Ok(())
}

pub fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut choices_by_k = HashMap::new();
    Cases::Counted.each(input, out, |input, out, _| {
        let sizes = input.number("the number of sizes", 1..=55)?;
        let k = input.number("the number of disks of a size", 1..=4)?;
        let mut labels = Vec::with_capacity(sizes * k);
        for _ in 0..sizes {
            read_order(input, k, &mut labels)?;
        }
        let choices = choices_by_k.entry(k).or_insert_with(|| solution::choices(k));
        writeln!(out, "{}", solution::fewest_moves(&labels, k, choices))
    })
}

fn main() {
    run(solve)
}
