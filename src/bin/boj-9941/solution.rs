// Baekjoon 9941: One Move from Towers of Hanoi
// https://www.acmicpc.net/problem/9941
//
// Write k in binary. Disk 1 moves when k is odd, disk 2 when k ends in 10, disk 3 when k ends in
// 100, and so on. So the lowest 1 tells which disk moves, and the digits before it count that
// disk's earlier moves. For example, move 6 is 110 in binary. Its lowest 1 is the second digit from
// the right, so disk 2 moves. The digits before it form the number 1, so it has moved once before.
//
// Each disk visits the pegs in a fixed order. The disks n, n - 2, ... go A -> C -> B -> A. The
// others go A -> B -> C -> A.
//
// In the input, k comes before n.
use std::io::{self, BufWriter, Read, Write};

/// The disk of move `step`, its source and its target.
pub fn nth_move(disks: u32, step: u128) -> (u32, char, char) {
    let disk = step.trailing_zeros() + 1;
    let earlier_moves = step >> disk;
    let circle = if disk % 2 == disks % 2 { ['A', 'C', 'B'] } else { ['A', 'B', 'C'] };
    let from = circle[(earlier_moves % 3) as usize];
    let to = circle[((earlier_moves + 1) % 3) as usize];
    (disk, from, to)
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout());
    for test in 1.. {
        let step = numbers.next().unwrap_or(0);
        if step == 0 {
            break;
        }
        let disks = numbers.next().unwrap() as u32;
        let (disk, from, to) = nth_move(disks, step);
        writeln!(out, "Case {}: {} {} {}", test, disk, from, to)?;
    }
    out.flush()
}
