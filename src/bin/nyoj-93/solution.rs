// NYOJ 93: 汉诺塔(三)
// http://acm.nyist.edu.cn/JudgeOnline/problem.php?pid=93
//
// Play the moves on three real stacks. The moves after an illegal one must still be read.
use std::io::{self, Read};

/// Each move is its source peg and its target peg.
pub fn is_legal(disks: usize, moves: &[(usize, usize)]) -> bool {
    // Each pile stands on a floor that is wider than every disk. So a move from an empty peg fails
    // the same test as a disk that is too large. The pegs count from 1, so the first pile is unused.
    let floor = disks + 1;
    let mut piles = [vec![], (1..=floor).rev().collect(), vec![floor], vec![floor]];
    for &(from, to) in moves {
        let disk = piles[from].pop().unwrap();
        if disk >= *piles[to].last().unwrap() {
            return false;
        }
        piles[to].push(disk);
    }
    true
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (disks, count) = (next(), next());
        let moves: Vec<_> = (0..count).map(|_| (next(), next())).collect();
        println!("{}", if is_legal(disks, &moves) { "legal" } else { "illegal" });
    }
}
