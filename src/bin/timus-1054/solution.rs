// Timus 1054: Tower of Hanoi
// https://acm.timus.ru/problem.aspx?space=1&num=1054
//
// Go from the largest disk down. If disk d is on the start peg, the smaller disks are on their way
// to the spare peg. If it is on the goal, they have made 2^(d-1) - 1 moves to the spare peg, and
// disk d has made one. That is 2^(d-1) moves, and they now come from the spare peg. If it is on the
// spare peg, the position never occurs.
use std::io::{self, Read};
use std::mem::swap;

/// How many moves of the shortest way lead to this position, if it is on that way.
/// `peg_of[0]` is the peg of the smallest disk.
pub fn moves_made(peg_of: &[u8]) -> Option<u128> {
    let (mut from, mut to, mut spare) = (1, 2, 3);
    let mut made = 0;
    for (smaller_disks, &peg) in peg_of.iter().enumerate().rev() {
        if peg == from {
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else if peg == to {
            made += 1 << smaller_disks;
            swap(&mut from, &mut spare); // the smaller disks come from the spare peg
        } else {
            return None;
        }
    }
    Some(made)
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_ascii_whitespace();
    let disks = words.next().unwrap().parse().unwrap();
    let peg_of: Vec<u8> = words.take(disks).map(|word| word.parse().unwrap()).collect();
    match moves_made(&peg_of) {
        Some(made) => println!("{}", made),
        None => println!("-1"),
    }
}
