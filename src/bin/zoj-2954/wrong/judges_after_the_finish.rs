//! Lets an illegal move count after the finish.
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
        let mut verdict = 0;
        for (step, pegs) in (1..).zip(read.list(2 * count).chunks(2)) {
            let Some(disk) = stacks[pegs[0]]
                .pop()
                .filter(|disk| !stacks[pegs[1]].iter().any(|below| below < disk))
            else {
                verdict = -step;
                break;
            };
            stacks[pegs[1]].push(disk);
            if verdict == 0 && stacks[3].len() == disks {
                verdict = step;
            }
        }
        println!("{verdict}");
    }
}
