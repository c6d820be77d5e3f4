// Nowcoder CD30: 汉诺塔问题
//
// Go from the largest disk down. The largest disk must be on the start peg or on the goal peg. If
// it is on the start peg, the smaller disks are on their way to the spare peg. If it is on the
// goal, they come from the spare peg. So the next disk has a start and a goal of its own.
//
// Each disk gives one bit of the answer, the highest bit first: 0 on its start peg, and 1 on its
// goal peg. If a disk is on its spare peg, the position never occurs.
use std::io::{self, Read};
use std::mem::swap;

const MODULUS: u32 = 1_000_000_007;

/// How many moves of the shortest way lead to this position, as a remainder.
/// `peg_of[0]` is the peg of the smallest disk.
pub fn moves_made(peg_of: &[u8]) -> Option<u32> {
    let (mut from, mut to, mut spare) = (1, 3, 2);
    let mut made = 0;
    for &peg in peg_of.iter().rev() {
        if peg == from {
            made = 2 * made % MODULUS;
            swap(&mut to, &mut spare); // the smaller disks are on their way to the spare peg
        } else if peg == to {
            made = (2 * made + 1) % MODULUS;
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
