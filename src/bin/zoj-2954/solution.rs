// ZOJ 2954: Hanoi Tower
// https://zoj.pintia.cn/problem-sets/91827364500/problems/91827366453
//
// Play the moves on three real stacks, until one is illegal or the tower is on peg 3. The later
// moves must still be read.
use std::io::{self, Read};

/// `-p` if move p is illegal, `p` if it finishes the tower, and 0 if neither happens.
pub fn verdict(disks: usize, moves: &[(usize, usize)]) -> i64 {
    // Each pile stands on a floor that is wider than every disk. So a move from an empty peg fails
    // the same test as a disk that is too large. The pegs count from 1, so the first pile is unused.
    let floor = disks + 1;
    let mut piles = [vec![], (1..=floor).rev().collect(), vec![floor], vec![floor]];
    for (step, &(from, to)) in (1..).zip(moves) {
        let disk = piles[from].pop().unwrap();
        if disk >= *piles[to].last().unwrap() {
            return -step;
        }
        piles[to].push(disk);
        // Peg 3 is full when it has its floor and all disks.
        if piles[3].len() == 1 + disks {
            return step;
        }
    }
    0
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for _ in 0..next() {
        let (disks, count) = (next(), next());
        let moves: Vec<_> = (0..count).map(|_| (next(), next())).collect();
        println!("{}", verdict(disks, &moves));
    }
}
