//! Takes a whole tower on peg 2 for a finish too.
//!
//! Verdict: wrong answer
//! Report: the output differs

use crate::support::Reader;

pub fn main() {
    let mut read = Reader::new();
    for _ in 0..read.number() {
        let disks = read.number();
        let count = read.number();
        let mut stacks = [vec![], Vec::from_iter((1..=disks).rev()), vec![], vec![]];
        let verdict = (1..).zip(read.list(2 * count).chunks(2)).find_map(|(step, pegs)| {
            let Some(disk) = stacks[pegs[0]]
                .pop()
                .filter(|disk| !stacks[pegs[1]].iter().any(|below| below < disk))
            else {
                return Some(-step);
            };
            stacks[pegs[1]].push(disk);
            (pegs[1] != 1 && stacks[pegs[1]].len() == disks).then_some(step)
        });
        println!("{}", verdict.unwrap_or(0));
    }
}
