//! Makes every move.
//!
//! Verdict: time limit

use crate::support::words;

pub fn main() {
    let input = words();
    let disks = input[0].parse().unwrap();
    let ranking: Vec<_> = input[1..]
        .iter()
        .map(|name| [0, 1].map(|at| usize::from(name.as_bytes()[at] - b'A')))
        .collect();
    let mut stacks = [(1..=disks).rev().collect(), vec![], vec![]];
    let mut landed = 3;
    let mut made = 0u64;
    while stacks[1].len() < disks && stacks[2].len() < disks {
        let top = |peg: usize| *stacks[peg].last().unwrap_or(&99);
        let &[from, to] =
            ranking.iter().find(|&&[from, to]| from != landed && top(from) < top(to)).unwrap();
        let disk = stacks[from].pop();
        stacks[to].extend(disk);
        (landed, made) = (to, made + 1);
    }
    println!("{made}");
}
