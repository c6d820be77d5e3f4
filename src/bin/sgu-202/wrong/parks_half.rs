//! Always parks half of the disks.
//!
//! Verdict: wrong answer
//! Report: legal but too long

use crate::support::numbers;

fn carry(n: usize, pegs: &[usize], stacks: &mut [Vec<usize>], lines: &mut Vec<String>) {
    let (from, to) = (pegs[0], pegs[1]);
    if n == 1 {
        let disk = stacks[from].pop().unwrap();
        let atop = stacks[to].last().map_or(String::new(), |below| format!(" atop {below}"));
        stacks[to].push(disk);
        return lines.push(format!("move {disk} from {from} to {to}{atop}"));
    }
    let parked = if pegs.len() == 3 { n - 1 } else { n / 2 };
    let others = &pegs[3..];
    carry(parked, &[&[from, pegs[2], to], others].concat(), stacks, lines);
    carry(n - parked, &[&[from, to], others].concat(), stacks, lines);
    carry(parked, &[&[pegs[2], to, from], others].concat(), stacks, lines);
}

pub fn main() {
    let input = numbers();
    let mut stacks = vec![Vec::new(); 66];
    let mut lines = Vec::new();
    stacks[1].extend((1..=input[0]).rev());
    carry(
        input[0],
        &Vec::from_iter([1, input[1]].into_iter().chain(2..input[1])),
        &mut stacks,
        &mut lines,
    );
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
